import type * as v from "valibot";
import { frozen } from "../frozen.ts";
import type { Refusal } from "./refusal.ts";
import type { Entry, GameTypes } from "./types.ts";

/** The dice that a move needs. The rules never roll them. */
export interface DiceRequest {
  /** Names the roll. No two rolls of a game share a position. */
  readonly position: readonly number[];
  readonly count: number;
  readonly sides?: number;
}

/** One player's name and total so far. */
export interface Tally {
  readonly player: number;
  readonly name: string;
  readonly total: number;
}

/** A kind of game, as pure functions. Records, undo, saving and replay come with it for free. */
export interface Rules<Types extends GameTypes> {
  readonly kind: Types["kind"];
  /** Checks a set-up. It must also accept its own output, which is what a record stores. */
  readonly configSchema: v.GenericSchema<unknown, Types["config"]>;
  /** Gives a new game the rules that stored games predate. Stored set-ups don't go through this. */
  withLatestRules?(config: Types["config"]): Types["config"];
  readonly moveSchema: v.GenericSchema<unknown, Types["move"]>;
  /** Whether people roll their own dice and report what happened. */
  usesRealDice?(config: Types["config"]): boolean;
  start(config: Types["config"]): Types["state"];
  legalMoves(state: Types["state"]): Types["move"][];
  /** Turns a new move into the one to record, or refuses it. Stored entries don't go through this. */
  normalize?(state: Types["state"], move: Types["move"]): Types["move"] | Refusal;
  /** Says why a well-formed move is illegal, or nothing if it is legal. */
  check(state: Types["state"], move: Types["move"]): Refusal | undefined;
  /** The players who have a move in a game that is not over. Servers ask often: keep it cheap. */
  playersToMove(state: Types["state"]): number[];
  /**
   * Whose move it would be, legal or not. A move that the organiser makes, such as seating a round,
   * has no player.
   */
  mover(state: Types["state"], move: Types["move"]): number | undefined;
  diceFor(state: Types["state"], move: Types["move"]): DiceRequest | undefined;
  /** The state after a legal move. */
  apply(state: Types["state"], entry: Entry<Types["move"]>): Types["state"];
  tallies(state: Types["state"]): Tally[];
}

/** The refusal for any move in a finished game. */
export const GAME_OVER: Refusal = frozen({ code: "game-over", message: "The game is over." });
