import type { DiceOrigin } from "../dice/source.ts";
import type { Player } from "./players.ts";

/** The types that make up one kind of game. */
export interface GameTypes {
  readonly kind: string;
  /** What a caller gives to start a game. */
  readonly setup: unknown;
  /** The set-up, checked and with its defaults filled in. */
  readonly config: { readonly players: readonly Player[] };
  readonly state: unknown;
  readonly move: { readonly type: string };
}

/** An entry about the record itself: an undo, naming the entry it takes back, or a hint taken. */
export type Note = { readonly type: "undo"; readonly entry: number } | { readonly type: "hint" };

/** One line of a record: who moved, the move, and the faces that came up. */
export interface Entry<Move = GameTypes["move"]> {
  readonly player?: number;
  readonly move: Move;
  readonly faces?: readonly number[];
}

/** Facts about a game that the rules ignore. The engine has no clock, so the caller gives them. */
export interface GameMeta {
  /** Tells this game from all others: up to 64 letters, digits, `-` and `_`. */
  readonly id?: string;
  /** As `Date.prototype.toISOString` writes it. */
  readonly startedAt?: string;
  /** The UTC date, as YYYY-MM-DD, if this is that day's daily game. */
  readonly daily?: string;
}

/** Everything in a record but its entries. */
export interface GameHeader<Types extends GameTypes = GameTypes> {
  readonly format: "rattlecup";
  readonly version: 1;
  readonly kind: Types["kind"];
  readonly config: Types["config"];
  readonly dice: DiceOrigin;
  readonly meta: GameMeta;
}

/** A whole game as plain data: its configuration, and a list of entries that only ever grows. */
export interface GameRecord<Types extends GameTypes = GameTypes> extends GameHeader<Types> {
  readonly entries: readonly Entry<Types["move"] | Note>[];
}

/** Where one player stands. Equal totals share a place. */
export interface Standing {
  readonly player: number;
  readonly name: string;
  readonly total: number;
  /** 1 for the leaders. */
  readonly place: number;
}
