import * as v from "valibot";
import type { Game } from "../record/game.ts";
import type { Player } from "../record/players.ts";
import type { Rules } from "../record/rules.ts";
import { rulesOf } from "../record/rules-of.ts";
import { DICE_COUNT } from "./score.ts";
import { afterRoll, type BuncoConfig, type BuncoState, startBunco, takePoints } from "./state.ts";

/** What starts a game of quick Bunco. */
export interface BuncoSetup {
  /** One to eight, in playing order. */
  readonly players: readonly (string | Player)[];
}

/** A roll of all three dice, or the call of "Bunco!". */
export type BuncoMove = { readonly type: "roll" } | { readonly type: "call" };

/** The types that make up quick Bunco. */
export interface BuncoTypes {
  readonly kind: "bunco";
  readonly setup: BuncoSetup;
  readonly config: BuncoConfig;
  readonly state: BuncoState;
  readonly move: BuncoMove;
}

/** A game of quick Bunco. */
export type BuncoGame = Game<BuncoTypes>;

/** Quick Bunco: one turn each in every round. */
export const buncoRules: Rules<BuncoTypes> = rulesOf<"bunco", BuncoState, BuncoMove>({
  kind: "bunco",
  moveSchema: v.variant("type", [
    v.strictObject({ type: v.literal("roll") }),
    v.strictObject({ type: v.literal("call") }),
  ]),
  start: startBunco,
  legalMoves: ({ isOver, mustCall }) => (isOver ? [] : [{ type: mustCall ? "call" : "roll" }]),
  check({ mustCall }, { type }) {
    if (type === "roll" && mustCall) {
      return { code: "call-first", message: 'Call "Bunco!" to take your points.' };
    }
    if (type === "call" && !mustCall) {
      return { code: "nothing-to-call", message: "There is no Bunco to call." };
    }
    return undefined;
  },
  diceFor: ({ player, round, rolls }, { type }) =>
    type === "roll" ? { position: [player, round, rolls + 1], count: DICE_COUNT } : undefined,
  apply: (state, { faces }) => (faces ? afterRoll(state, faces) : takePoints(state)),
  totals: ({ sheets }) => sheets.map(({ total }) => total),
});
