import { isSameName } from "@rattlecup/engine";
import { fsrs, Rating } from "ts-fsrs";
import { dailyDate, dateAfter, daysBetween } from "../text/dates.ts";
import { mergeProgress } from "./merge.ts";
import { progressOf, scheduling } from "./person.ts";
import type { Progress } from "./progress.ts";
import { type Puzzle, trapNumber } from "./puzzle.ts";

/** The longest wait, in days. */
const LONGEST_WAIT = 365;

/** Who answered which position, where and when. */
export interface Answer {
  readonly name: string;
  readonly device: string;
  readonly puzzle: Puzzle;
  readonly isRight: boolean;
  readonly now: number;
}

/** The progress after an answer. A miss stays due, and a right answer waits for as long as FSRS says. */
export function afterAnswer(progress: Progress, answer: Answer): Progress {
  const { name, device, puzzle, isRight, now } = answer;
  const trap = trapNumber(puzzle.id);
  const tally = progress.tallies.find((one) => one.device === device && isSameName(one.name, name));
  const last = progressOf(progress, name).positions.find((one) => one.puzzle.id === puzzle.id);
  // An answer must outrank what it follows, even if a clock is wrong.
  const at = Math.max(now, ...[...progress.tallies, ...progress.positions].map(({ at }) => at + 1));
  const counted = mergeProgress(progress, {
    tallies: [
      {
        ...{ name, device, at },
        answered: (tally?.answered ?? 0) + 1,
        right: (tally?.right ?? 0) + Number(isRight),
        traps: Math.max(tally?.traps ?? 0, (trap ?? -1) + 1),
      },
    ],
  });
  // A solver's position that was never missed has nothing to teach.
  if (isRight && trap !== undefined && !last) return counted;

  const scheduler = fsrs({ maximum_interval: LONGEST_WAIT });
  const day = dailyDate(now);
  const waited = last ? Math.max(0, daysBetween(last.day, day)) : 0;
  const rating = isRight ? Rating.Good : Rating.Again;
  const memory = scheduler.next_state(last?.memory ?? null, waited, rating);
  const due = isRight ? dateAfter(day, scheduler.next_interval(memory.stability, waited)) : day;
  const when = { at, day, isMissed: !isRight, due, memory };
  return mergeProgress(counted, scheduling(name, puzzle, when));
}
