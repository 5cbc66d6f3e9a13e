import type { DiceOrigin } from "../dice/source.ts";
import type { Player } from "./players.ts";

/** The types that make up one kind of game. */
export interface GameTypes {
  readonly kind: string;
  /** What a caller gives to start a game. */
  readonly setup: unknown;
  /** The set-up, checked and with its defaults filled in. */
  readonly config: { readonly players: readonly Player[] };
  readonly state: { readonly players: readonly Player[]; readonly isOver: boolean };
  readonly move: { readonly type: string };
}

/** An entry that any kind of game may have, and that is nobody's move. */
export type Note =
  /** Takes back the entry with that number. */
  | { readonly type: "undo"; readonly entry: number }
  | { readonly type: "hint" }
  | { readonly type: "rename"; readonly player: number; readonly name: string }
  | { readonly type: "give-up" };

/** One line of a record: who moved, the move, and the faces that came up. */
export interface Entry<Move = GameTypes["move"]> {
  readonly player?: number;
  readonly move: Move;
  readonly faces?: readonly number[];
}

/** Facts about a game that change no move or score. The engine has no clock, so the caller gives them. */
export interface GameMeta {
  /** Tells this game from all others: up to 64 letters, digits, `-` and `_`. */
  readonly id?: string;
  /** As `Date.prototype.toISOString` writes it. */
  readonly startedAt?: string;
  /** The date, as YYYY-MM-DD, if this is that day's daily game. */
  readonly daily?: string;
  /** In a game by link, the numbers of the entries that the computer made for a person who was away. */
  readonly computerMoves?: readonly number[];
  /** In a game by link, the players who resigned. They come last, whatever their totals. */
  readonly resigned?: readonly number[];
  /** If it was played on from another game: that game's id, and the first entry that was left out. */
  readonly playedOn?: { readonly game: string; readonly entry: number };
}

/** Everything in a record but its entries. */
export interface GameHeader<Types extends GameTypes = GameTypes> {
  readonly format: "rattlecup";
  /** The version of the format. A game that was loaded from an older one has the current version. */
  readonly version: 1 | 2 | 3;
  readonly kind: Types["kind"];
  /** The set-up as it was at the start. The state has the players as they are now. */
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
