import { count, listOf } from "../text/words.ts";
import type { Restored } from "./read.ts";

const PROBLEMS_SHOWN = 5;

/** What an import did with the games, and which settings it took. */
export function describeRestored({ games, forked, taken }: Restored): string {
  const { added, updated, "already-here": here } = games;
  const sentences = [
    added > 0 && `Added ${count(added, "game")}.`,
    forked > 0 && `${forked} of them went another way on this device, so both ways are kept.`,
    updated > 0 && `Brought ${count(updated, "game")} up to date.`,
    here > 0 && `${count(here, "game was", "games were")} here already.`,
    added + updated + here === 0 && "No games were added.",
    taken.length > 0 && `Took ${listOf(taken)} from the file.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The first few problems, each once, and then how many more there are. */
export function summarizeProblems(problems: readonly string[]): string[] {
  const distinct = [...new Set(problems)];
  const more = distinct.length - PROBLEMS_SHOWN;
  const rest = more > 0 ? [`And ${count(more, "more problem")}.`] : [];
  return [...distinct.slice(0, PROBLEMS_SHOWN), ...rest];
}
