import { isSameName } from "@rattlecup/engine";
import type { Listing } from "../storage/store.ts";
import { mergeProgress } from "./merge.ts";
import { findPuzzle, type PracticeSources, trapPuzzle } from "./mistakes.ts";
import { scheduling } from "./person.ts";
import { NO_PROGRESS, type Progress } from "./progress.ts";
import { trapNumber } from "./puzzle.ts";

/** What stands for the device in the tally that version 1 kept. */
const DEVICE = "version 1";
/** A miss from version 1 is due at once, and gives way to any answer since. */
const LONG_AGO = { at: 0, day: "1970-01-01", isMissed: true, due: "1970-01-01" };

/**
 * What version 1 held and nobody has been given yet, to be merged with the progress. Each miss goes to
 * the person whose game it was, once that game is here. The counts and the solver's positions, which
 * everyone shared, go to one person: `heir`, unless someone already has them.
 */
export async function shareOutEarlier(
  sources: PracticeSources,
  { earlier, tallies, positions }: Progress,
  listing: Listing,
  heir: string,
): Promise<Progress | undefined> {
  if (!earlier) return undefined;
  const { answered, right, traps, missed } = earlier;
  const inherited = tallies.find(({ device }) => device === DEVICE);
  const name = inherited?.name ?? heir;
  const at = answered + right + traps;
  const gifts: Partial<Progress>[] = [];
  if (!inherited || inherited.at < at)
    gifts.push({ tallies: [{ name, device: DEVICE, at, answered, right, traps }] });
  for (const id of missed) {
    const trap = trapNumber(id);
    const owners = positions.filter(({ puzzle }) => puzzle.id === id);
    if (owners.some((owner) => trap === undefined || isSameName(owner.name, name))) continue;
    const found =
      trap === undefined
        ? await findPuzzle(sources, id, listing)
        : { name, puzzle: await trapPuzzle(sources.coach, trap) };
    if (found) gifts.push(scheduling(found.name, found.puzzle, LONG_AGO));
  }
  return gifts.length > 0 ? gifts.reduce<Progress>(mergeProgress, NO_PROGRESS) : undefined;
}
