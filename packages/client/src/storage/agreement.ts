/** A record that need not have been checked. */
interface Moves {
  readonly entries: readonly unknown[];
}

/** How many entries two copies of a game have in common before they part, or one of them ends. */
export function sharedLength(a: Moves, b: Moves): number {
  const parting = a.entries.findIndex(
    (entry, index) => JSON.stringify(entry) !== JSON.stringify(b.entries[index]),
  );
  return parting < 0 ? a.entries.length : parting;
}

/** Whether a copy of a game has no entry that another copy lacks. */
export function isStartOf(start: Moves, whole: Moves): boolean {
  return sharedLength(start, whole) === start.entries.length;
}
