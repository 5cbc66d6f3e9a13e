import type { BoxId, BoxOption } from "@rattlecup/engine/yahtzee";
import type { HabitCost } from "./mistakes.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Verdict } from "./verdict.ts";

/** Someone who can practise, with the number of their positions that are due today. */
export interface Person {
  readonly name: string;
  readonly due: number;
}

/** Everything that a practice screen draws. */
export interface PracticeView {
  /** Missing until the first position is ready. */
  readonly puzzle?: Puzzle;
  readonly options: readonly BoxOption<BoxId>[];
  readonly held: readonly number[];
  /** How this position was last answered, if it has been. */
  readonly last?: "missed" | "right";
  /** Present once the position has been answered. */
  readonly verdict?: Verdict;
  /** Everyone who has played or practised on this device, and the one who is practising. */
  readonly people: readonly Person[];
  readonly name?: string;
  /** That person's answers so far, and their positions that are due today. */
  readonly answered: number;
  readonly right: number;
  readonly due: number;
  /** The title of the one habit that is being practised. */
  readonly focus?: string;
  /** That person's costliest kinds of mistake, and the number of games that they come from. */
  readonly habits: readonly HabitCost[];
  readonly games: number;
  /** The variant of those games, unless it is Yahtzee. */
  readonly variantName?: string;
  /** Why nothing could be loaded. `next` tries again. */
  readonly problem?: string;
  /** Trouble that practice goes on in spite of. */
  readonly notice?: string;
}

/** The view before anything has loaded. */
export const NO_VIEW: PracticeView = {
  options: [],
  held: [],
  people: [],
  answered: 0,
  right: 0,
  due: 0,
  habits: [],
  games: 0,
};
