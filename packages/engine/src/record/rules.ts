import { frozen } from "../frozen.ts";
import type { Parsed } from "./parse.ts";
import type { Refusal } from "./refusal.ts";
import type { Entry, GameTypes } from "./types.ts";

/** The dice that a move needs. The rules never roll them. */
export interface DiceRequest {
  readonly count: number;
  /** 6 by default. */
  readonly sides?: number;
  /**
   * Names the roll, which fixes its faces with seeded or fair dice. No two rolls of a game may share
   * a position. By default it is the number of rolls so far.
   */
  readonly position?: readonly number[];
}

/** A kind of game, as `defineGame` returns it: its definition, with every default filled in. */
export interface Rules<Types extends GameTypes> {
  readonly kind: Types["kind"];
  /** Checks the set-up of a new game. */
  parseSetup(input: unknown): Parsed<Types["config"]>;
  /** Checks the set-up of a saved game. */
  parseConfig(input: unknown): Parsed<Types["config"]>;
  parseMove(input: unknown): Parsed<Types["move"]>;
  usesRealDice(config: Types["config"]): boolean;
  start(config: Types["config"]): Types["state"];
  legalMoves(state: Types["state"]): Types["move"][];
  normalize?(state: Types["state"], move: Types["move"]): Types["move"] | Refusal;
  check(state: Types["state"], move: Types["move"]): Refusal | undefined;
  playersToMove(state: Types["state"]): number[];
  mover(state: Types["state"], move: Types["move"]): number | undefined;
  diceFor(state: Types["state"], move: Types["move"]): DiceRequest | undefined;
  apply(state: Types["state"], entry: Entry<Types["move"]>): Types["state"];
  totals(state: Types["state"]): readonly number[];
}

/** The refusal for any move in a finished game. */
export const GAME_OVER: Refusal = frozen({ code: "game-over", message: "The game is over." });
