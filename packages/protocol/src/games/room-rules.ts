import type { BotLevel, Game, Outcome } from "@rattlecup/engine";
import type { BoxId, YahtzeeMove, YahtzeeState } from "@rattlecup/engine/yahtzee";

/** The moves of a game. */
export type MoveOf<G extends Game> = Parameters<G["play"]>[0];

/** What a host has settled, with a list for each round so that no list grows long. */
export type Rulings = Readonly<Record<string, readonly string[]>>;

/** Whoever sends a move. */
export interface Sender {
  /** Their number in the game's record. A night's host may have none. */
  readonly player: number | undefined;
  readonly role: Role;
  /** What the host has ruled on, as {@link RoomRules.rulingsAfter} has noted it. */
  readonly rulings: Rulings;
}

/** A stand-in keeps a night going while its host is away, and can do no more. */
export type Role = "host" | "stand-in" | "guest";

/** The solver, which runs in another thread. */
export interface RemoteSolver {
  botMove(state: YahtzeeState<BoxId>, level: BotLevel): Promise<YahtzeeMove<BoxId>>;
}

/** How computer players take part in a kind of game. */
export interface Computers<G extends Game> {
  /** Whether their level changes how they play. */
  readonly haveLevels: boolean;
  choose(game: G, level: BotLevel, solver: RemoteSolver): MoveOf<G> | Promise<MoveOf<G>>;
}

/** All that a room needs to know about a kind of game, besides the engine's rules. */
export interface RoomRules<G extends Game> {
  /**
   * Who the players are. With `open` seating they are whoever has a seat at the start. With a
   * `roster` the host lists them, and a seat only ties a device to one of those names, so seats can
   * come and go at any time.
   */
  readonly seating: "open" | "roster";
  /**
   * How a move reaches the room. A `confirmed` move shows once the server has played it, because
   * the server rolls the dice. A `queued` move brings the result of real dice, so it shows at once
   * and is sent when it can be.
   */
  readonly delivery: "confirmed" | "queued";
  /** Absent if computers can't play. */
  readonly computers?: Computers<G>;
  /** The move that the host makes as soon as the game has started. */
  readonly openingMove?: MoveOf<G>;
  /** Plays a move that has not been checked yet, if it is the sender's to make. */
  play(game: G, move: MoveOf<G>, sender: Sender): Outcome<G>;
  /** Notes what a move of the host's has settled, so that nobody else can overturn it. */
  rulingsAfter?(rulings: Rulings, move: MoveOf<G>, before: G, after: G): Rulings;
  /** Whether a move is out of date if its sender had not seen a later one. */
  isOvertaken(move: MoveOf<G>, later: MoveOf<G>): boolean;
  /** The players whom a queued move is about, team by team, if the game has them. */
  teamsOf?(game: G, move: MoveOf<G>): number[][] | undefined;
  /** Whether the game may need this move in order to finish. */
  leadsToEnd(move: MoveOf<G>): boolean;
}
