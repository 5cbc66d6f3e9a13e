import { itemAt } from "../lists.ts";
import type { Refusal } from "../record/refusal.ts";
import { MARKS, MAX_MARKS, type Mark, type NightMove } from "./moves.ts";
import { isSameTable, type Sitter } from "./seating.ts";
import { indexOf, type NightState, type NightTable } from "./state.ts";
import { withDieHolderUpdated } from "./travelling-die.ts";

type Marking = Extract<NightMove, { type: "mark" | "unmark" }>;

/** How many Buncos or mini Buncos a player has at a table. */
export function countOf(table: Pick<NightTable, Mark>, mark: Mark, player: number): number {
  const players = table[mark];
  let count = 0;
  for (let at = players.indexOf(player); at >= 0; at = players.indexOf(player, at + 1)) count++;
  return count;
}

/** Says why a mark can't be added or taken off. Marks, like corrections, outlast the night. */
export function checkMark(state: NightState, move: Marking): Refusal | undefined {
  const { type, mark, player, nth } = move;
  const tables = state.rounds[indexOf(move)]?.tables ?? [];
  const table = tables[placeOf(tables, player)];
  if (!table) return { code: "no-such-target", message: "That player had no seat in that round." };
  const count = countOf(table, mark, player);
  if (type === "unmark") return count < (nth ?? 1) ? alreadyDone("taken off") : undefined;
  if (count >= (nth ?? Infinity)) return alreadyDone("made");
  if (table[mark].length < MAX_MARKS) return undefined;
  return {
    code: "impossible-result",
    message: `A table has at most ${MAX_MARKS} of those a round.`,
  };
}

/** The state with one mark more or fewer. */
export function afterMark(state: NightState, move: Marking): NightState {
  const { type, mark, player } = move;
  const round = itemAt(state.rounds, indexOf(move));
  const index = placeOf(round.tables, player);
  const table = itemAt(round.tables, index);
  const list =
    type === "mark"
      ? [...table[mark], player]
      : table[mark].toSpliced(table[mark].lastIndexOf(player), 1);
  return withDieHolderUpdated(state, {
    ...round,
    tables: round.tables.with(index, { ...table, [mark]: list }),
  });
}

/** A table's marks together with those that a report brings. One that both have counts once. */
export function mergedMarks(
  table: NightTable,
  mark: Mark,
  reported: readonly number[] = [],
): readonly number[] {
  if (reported.length === 0) return table[mark];
  const unmatched = [...table[mark]];
  for (const player of reported) {
    if (unmatched.includes(player)) unmatched.splice(unmatched.indexOf(player), 1);
  }
  return [...reported, ...unmatched];
}

/** New tables with the marks of the old. They follow each player, and a leaver's stay at the head. */
export function withMarksOf(
  old: readonly NightTable[],
  tables: readonly NightTable[],
): NightTable[] {
  // Most tables stay as they are, and their marks need not be gone through.
  const isKept = (index: number): boolean =>
    index > 0 && isSameTable(old[index]?.seats, tables[index]?.seats);
  const places = new Map<Sitter, number>();
  const marks = tables.map(({ seats }, index): Record<Mark, number[]> | undefined => {
    if (isKept(index)) return undefined;
    for (const sitter of seats) places.set(sitter, index);
    return { buncos: [], miniBuncos: [] };
  });
  for (const table of old.filter((_, index) => !isKept(index))) {
    for (const mark of MARKS) {
      for (const player of table[mark]) marks[places.get(player) ?? 0]?.[mark].push(player);
    }
  }
  return tables.map((table, index) =>
    marks[index] ? { ...table, ...marks[index] } : itemAt(old, index),
  );
}

/** The index of a player's table, or -1. Someone who left before a fresh seating may still have marks. */
function placeOf(tables: readonly NightTable[], player: number): number {
  const seated = tables.findIndex(({ seats }) => seats.includes(player));
  if (seated >= 0) return seated;
  return tables.findIndex((table) => MARKS.some((mark) => table[mark].includes(player)));
}

function alreadyDone(what: string): Refusal {
  return { code: "already-done", message: `That mark has already been ${what}.` };
}
