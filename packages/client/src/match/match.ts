import type { Game, Refusal } from "@rattlecup/engine";
import type { MoveOf } from "@rattlecup/protocol";

/** Everything that a game screen draws. A change gives a new object. */
export interface MatchView<G extends Game> {
  readonly game: G;
  /** The positions of the held dice, or the faces entered on a pad. They are not in the record. */
  readonly held: readonly number[];
  /** In a room, the numbers of the entries that a stand-in has made so far. */
  readonly computerMoves?: readonly number[];
  /** Whether the next move is for someone at this screen. */
  readonly canAct: boolean;
  /** Whether this match has undo and hints at all. One by link has neither. */
  readonly offersUndo: boolean;
  readonly offersHints: boolean;
  readonly canUndo: boolean;
  /** Whether {@link Match.giveUp} would end the game. */
  readonly canGiveUp: boolean;
  /** The players whose names can be changed from this screen. */
  readonly renamable: readonly number[];
  /** Whether a computer is playing, and {@link Match.skip} would hurry it. */
  readonly canSkip: boolean;
  /** Why someone's own bot gave no move. {@link Match.skip} asks it again. */
  readonly botFailure?: string;
  readonly autoRoll: boolean;
  /** The moves made here that a server has yet to answer. With real dice, `game` has them already. */
  readonly pending: readonly MoveOf<G>[];
  /** Whether a move has been on its way for long enough that the screen should say so. */
  readonly isLate?: boolean;
  /** Whether nobody at this screen plays in this game. */
  readonly isWatching?: boolean;
  /** Trouble that play goes on in spite of, such as a full disk, as a sentence. */
  readonly notice?: string;
}

/**
 * A running game as a screen sees it, wherever it is kept. The members are bound, so that
 * `subscribe` and `getView` can go straight to React's `useSyncExternalStore`.
 */
export interface Match<G extends Game> {
  readonly getView: () => MatchView<G>;
  readonly subscribe: (listener: () => void) => () => void;
  /** Plays a move for the person at this screen, or says why not. */
  readonly play: (move: MoveOf<G>) => Refusal | undefined;
  readonly toggleHold: (position: number) => void;
  /** Replaces all that is held. */
  readonly setHeld: (held: readonly number[]) => void;
  /** Takes back the last move, or takes up again a game that was given up. */
  readonly undo: () => Refusal | undefined;
  readonly rename: (player: number, name: string) => Refusal | undefined;
  /** Ends an unfinished game with no result. */
  readonly giveUp: () => Refusal | undefined;
  /** Why there can be no hint now. Asking changes nothing. */
  readonly whyNoHint: () => Refusal | undefined;
  /** Marks the game as played with hints, or says why it allows none. */
  readonly noteHint: () => Refusal | undefined;
  /** Plays the computers' moves at once, up to the next person's turn. */
  readonly skip: () => void;
  readonly setAutoRoll: (autoRoll: boolean) => void;
}
