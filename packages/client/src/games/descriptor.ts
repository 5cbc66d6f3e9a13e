import type { Game } from "@rattlecup/engine";
import type { Variant } from "@rattlecup/engine/yahtzee";
import type { MoveOf, RemoteSolver } from "@rattlecup/protocol";

/** Makes the moves that no person has to: the computer players', and everyone's under auto-roll. */
export interface Autoplay<G extends Game> {
  computersMove(game: G, solver: RemoteSolver): MoveOf<G> | Promise<MoveOf<G>>;
  /** The move to make for a person. Only a game that leaves people no choices has one. */
  autoRollMove?(game: G): MoveOf<G> | undefined;
  /** How many milliseconds people get to take in the game before the next move. */
  pause(game: G): number;
}

/**
 * What a player has set out for the next move: in Yahtzee the positions of the held dice, counted
 * from 0, and on a score pad the faces entered so far.
 */
export interface Holding<G extends Game> {
  /** What is held after a move. */
  afterMove(game: G): readonly number[];
  /** Whether an entry, such as a change of name, has left the turn as it was, and so the holds. */
  isSameTurn(before: G, after: G): boolean;
  canHold(game: G, held: readonly number[]): boolean;
  /** The dice that a move keeps, which a computer shows before it rolls. */
  keptBy(move: MoveOf<G>): readonly number[];
}

/** What a finished Yahtzee card earned, for a player's own figures. */
export interface Feats {
  readonly upperBonus?: boolean;
  /** Whether it scored in a box for five alike. */
  readonly yahtzee?: boolean;
}

/** What a summary notes of one player in a finished game, besides the total. */
export interface Details {
  readonly feats?: Feats;
  readonly boxes?: number[];
  readonly buncos?: number;
}

/** A move that was made here, and that the room did not take. */
export interface RejectedMove<G extends Game = Game> {
  readonly move: MoveOf<G>;
  readonly code: string;
  readonly message: string;
}

/** All that the apps' shared code needs to know about a kind of game, besides the engine's rules. */
export interface GameDescriptor<G extends Game> {
  /** What it is called on the screen. */
  readonly title: string;
  /** What a player's total counts. */
  readonly totalUnit: "point" | "win";
  readonly hasUndo: boolean;
  readonly hasHints: boolean;
  /** Whether the coach can grade it once it is over. */
  readonly hasReview: boolean;
  /** Whether it is made for real dice, so that games with them count in its figures. */
  readonly isForRealDice?: boolean;
  /** Absent if only people can play it. */
  readonly autoplay?: Autoplay<G>;
  /** Absent if no dice are held. */
  readonly holding?: Holding<G>;
  /** What a player earned in a finished game, if its kind has such things to count. */
  detailsOf?(game: G, player: number): Details;
  /** The score card that it is played on, if its kind has variants. */
  variantOf?(game: G): Variant;
  /** The round being played, if the game has rounds. */
  roundOf(game: G): number | undefined;
}
