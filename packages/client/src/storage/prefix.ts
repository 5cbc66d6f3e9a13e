/** A record that need not have been checked. */
interface Moves {
  readonly entries: readonly unknown[];
}

/** How many entries two copies of a game have in common before they part, or one of them ends. */
export function commonPrefixLength(a: Moves, b: Moves): number {
  const firstDifference = a.entries.findIndex(
    (entry, index) => JSON.stringify(entry) !== JSON.stringify(b.entries[index]),
  );
  return firstDifference < 0 ? a.entries.length : firstDifference;
}

/** Whether a copy of a game has no entry that another copy lacks. */
export function isPrefixOf(start: Moves, whole: Moves): boolean {
  return commonPrefixLength(start, whole) === start.entries.length;
}
