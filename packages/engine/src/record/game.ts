import type { Refusal } from "./refusal.ts";
import type { Entry, GameHeader, GameRecord, GameTypes, Note, Standing } from "./types.ts";

/** The game after a move, with the entry that was added, or the reason why nothing changed. */
export type Outcome<Next> =
  | { readonly ok: true; readonly game: Next; readonly entry: Entry }
  | { readonly ok: false; readonly refusal: Refusal };

/**
 * A game at one moment. It never changes: a move gives a new game, in a time that does not grow
 * with the length of the record. The game, its state and its entries are frozen, and whatever else
 * it returns is the caller's own copy.
 */
export interface Game<Types extends GameTypes = GameTypes> {
  readonly kind: Types["kind"];
  readonly header: GameHeader<Types>;
  /** What the rules make of the entries so far. */
  readonly state: Types["state"];
  /** How many entries the record has. */
  readonly length: number;
  /** Whether it has been played to its end, or given up. */
  readonly isOver: boolean;
  /** Whether it was ended by {@link Game.giveUp}. Then nobody has won. */
  readonly isGivenUp: boolean;
  readonly canUndo: boolean;
  /** Whether anyone has taken a hint. */
  readonly hinted: boolean;
  /** Whether people roll their own dice and report them: a score pad, or a night so set up. */
  readonly hasRealDice: boolean;

  /**
   * The players who have a move now: one in most games, and one for each table that is due in a
   * night with the engine's dice. It is empty once the game is over, and while the next move is the
   * organiser's.
   */
  playersToMove(): number[];
  /**
   * Whose move this would be now, whether or not it is legal. It is nobody's if the organiser makes
   * it, such as a correction or a seating, or if it is no move of this game.
   */
  moverOf(move: Types["move"]): number | undefined;
  /** The moves that can be played now, short of corrections and moves with free-form reports. */
  legalMoves(): Types["move"][];
  /** Plays a move, rolling if it needs dice. With `player`, it must be that player's move. */
  play(move: Types["move"], player?: number): Outcome<this>;
  /** Like {@link Game.play}, for moves known to be legal: a refusal throws `illegal-move`. */
  after(move: Types["move"]): this;
  /** Takes back the last move. Undo reaches back to the latest roll, and is off in online games. */
  undo(): Outcome<this>;
  /** Notes in the record that a hint was taken. */
  noteHint(): Outcome<this>;
  /** Changes a player's name, at any time. An undo passes over it, and the new name stays. */
  rename(player: number, name: string): Outcome<this>;
  /** Ends an unfinished game with no result. An undo takes it up again, except online. */
  giveUp(): Outcome<this>;
  /** Checks and adds an entry that was made elsewhere, such as by a server. */
  append(entry: unknown): Outcome<this>;

  /** Everyone, best first. */
  standings(): Standing[];
  /** Those in first place once the game has been played to its end, and nobody before. */
  winners(): Standing[];
  /** The entries from number `from` on, counting from 0. */
  entries(from?: number): Entry<Types["move"] | Note>[];
  /** The whole game as plain data. */
  toRecord(): GameRecord<Types>;
}
