import type { Player } from "./players.ts";
import type { Refusal } from "./refusal.ts";
import type { DiceRequest } from "./rules.ts";
import type { StandardSchema } from "./standard-schema.ts";
import type { Entry } from "./types.ts";

/** What the state of every game has. Yours adds whatever else it needs. */
export interface GameState {
  /** The players that `start` was given. The engine changes their names here. */
  readonly players: readonly Player[];
  readonly isOver: boolean;
  /** Whose turn it is, counted from 0. A game without it defines `playersToMove` and `mover`. */
  readonly player?: number;
}

/** A game of your own, as pure functions. They never roll, and never change what they are given. */
export interface GameDefinition<
  Kind extends string,
  State extends GameState,
  Move extends { readonly type: string },
  Given = unknown,
  Options = Given,
> {
  /** The name that its saved games carry. */
  readonly kind: Kind;
  /** 1 by default. */
  readonly minPlayers?: number;
  /** 8 by default. */
  readonly maxPlayers?: number;
  /** Checks all of a set-up but its `players`. Loading checks its output again, and must leave that unchanged. */
  readonly optionsSchema?: StandardSchema<Given, Options>;
  /** Checks a move's shape. Without it, a move must be one of `legalMoves`. */
  readonly moveSchema?: StandardSchema<unknown, Move>;
  /** The first state. In TypeScript, write its return type, and the other functions' types follow. */
  start(config: { readonly players: readonly Player[] } & Options): State;
  /** The moves that can be made. */
  legalMoves(state: State): readonly Move[];
  /**
   * Says why a move is illegal, or nothing if it is legal. With a `moveSchema`, this alone decides, so
   * `legalMoves` need not list every move.
   */
  check?(state: State, move: Move): string | Refusal | undefined;
  /** The dice that a legal move rolls, if any. */
  diceFor?(state: State, move: Move): DiceRequest | undefined;
  /** The state after a legal move, with the `faces` that came up if it rolled any dice. */
  apply(state: State, entry: Entry<Move>): State;
  /** Each player's score so far. The highest wins. */
  totals(state: State): readonly number[];

  /** The players who have a move in a game that is not over. By default it is `state.player`. */
  playersToMove?(state: State): number[];
  /** Whose move it would be, legal or not. It is `undefined` for a move that no player makes. By default it is `state.player`. */
  mover?(state: State, move: Move): number | undefined;
  /** Whether `check` is asked after the end too, so that a result can be corrected. */
  readonly allowsCorrections?: boolean;
  /** Says why a set-up won't do, where that depends on its players. */
  checkSetup?(config: { readonly players: readonly Player[] } & Options): string | undefined;
  /** Whether people roll their own dice and report what happened. */
  usesRealDice?(options: Options): boolean;
  /** Changes the options of a new game, but not of a saved one, so that saved games keep an old rule. */
  withLatestRules?(options: Options): Options;
  /** Turns a new move into the one to record, or refuses it. Saved moves don't go through this. */
  normalize?(state: State, move: Move): Move | Refusal;
}

/** The types of a game that `defineGame` made. */
export interface DefinedTypes<Kind, State, Move, Given, Options> {
  readonly kind: Kind;
  readonly setup: { readonly players: readonly (string | Player)[] } & Given;
  readonly config: { readonly players: readonly Player[] } & Options;
  readonly state: State;
  readonly move: Move;
}
