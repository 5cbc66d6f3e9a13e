import { isSameName } from "@rattlecup/engine";
import { standardRulesOf } from "@rattlecup/engine/yahtzee";
import { cardKey } from "../storage/summary.ts";
import type { Progress, Scheduled } from "./progress.ts";
import { type Puzzle, puzzleOn } from "./puzzle.ts";

/** One person's part of the progress, over all of their devices. */
export interface OwnProgress {
  readonly answered: number;
  readonly right: number;
  readonly traps: number;
  /** Their schedule, with what is due soonest first. */
  readonly positions: readonly Scheduled[];
}

/** Picks out one person's progress. */
export function progressOf(progress: Progress, name: string): OwnProgress {
  const tallies = progress.tallies.filter((tally) => isSameName(tally.name, name));
  return {
    answered: tallies.reduce((sum, { answered }) => sum + answered, 0),
    right: tallies.reduce((sum, { right }) => sum + right, 0),
    traps: Math.max(0, ...tallies.map(({ traps }) => traps)),
    positions: progress.positions
      .filter((position) => isSameName(position.name, name))
      .sort((a, b) => Date.parse(a.due) - Date.parse(b.due) || a.at - b.at),
  };
}

/** A scheduled position, ready to ask. */
export function scheduledPuzzle({ variants }: Progress, { puzzle, card }: Scheduled): Puzzle {
  return puzzleOn(puzzle, variants.find(({ key }) => key === card)?.variant);
}

/** The progress that holds just one position, to be merged with the rest. */
export function scheduling(
  name: string,
  { variant, ...puzzle }: Puzzle,
  when: Omit<Scheduled, "name" | "puzzle" | "card">,
): Partial<Progress> {
  if (standardRulesOf(variant)) return { positions: [{ name, puzzle, ...when }] };
  const key = cardKey(variant);
  return { positions: [{ name, puzzle, card: key, ...when }], variants: [{ key, variant }] };
}
