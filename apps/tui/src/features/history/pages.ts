import { type Ticket, withoutLiveCopies } from "@rattlecup/client/online";
import type { GameSummary, Listing } from "@rattlecup/client/storage";
import {
  finishedGames,
  groupKey,
  groupsOf,
  repeatedDailies,
  type TitledGroup,
  unfinishedGames,
} from "@rattlecup/client/storage";
import type { ListRow } from "../../ui/list.tsx";
import { dateOf, describeFinished, describeUnfinished } from "./describe.ts";

/** A stored game, or else a save that can't be opened. */
export interface HistoryRow extends ListRow {
  readonly id?: string;
  readonly game?: GameSummary;
  readonly problem?: string;
}

/** One tab of the history. */
export interface HistoryPage {
  /** Tells it from the others, since house rules can have any name. */
  readonly key: string;
  readonly title: string;
  /** Present if the page lists the finished games of one kind, on one card. */
  readonly group?: TitledGroup;
  readonly rows: readonly HistoryRow[];
}

/** A page for each kind of game and card, then the unfinished games and the bad saves, if there are any. */
export function pagesOf(
  { summaries, problems }: Listing,
  tickets: readonly Ticket[],
): HistoryPage[] {
  const finished = finishedGames(summaries);
  const repeats = repeatedDailies(summaries);
  const rowOf = (game: GameSummary): HistoryRow => gameRow(game, repeats.has(game.id));
  const usual = ["yahtzee", "bunco"].map((kind) => ({ kind, startedAt: 0 }));
  const byGroup = groupsOf([...usual, ...finished]).map((group) => ({
    key: group.key,
    title: group.title,
    group,
    rows: finished.filter((game) => groupKey(game) === group.key).map(rowOf),
  }));
  const others = [
    {
      key: "unfinished",
      title: "Unfinished",
      rows: unfinishedGames(withoutLiveCopies(summaries, tickets)).map(rowOf),
    },
    { key: "unreadable", title: "Unreadable", rows: problems.map(problemRow) },
  ];
  return [...byGroup, ...others.filter(({ rows }) => rows.length > 0)];
}

/** A game as the history lists it. */
function gameRow(game: GameSummary, isRepeat: boolean): HistoryRow {
  const { id, isOver, startedAt, updatedAt } = game;
  return isOver
    ? { id, game, label: dateOf(startedAt), detail: describeFinished(game, isRepeat) }
    : { id, game, label: dateOf(updatedAt), detail: describeUnfinished(game) };
}

function problemRow(problem: string): HistoryRow {
  return { problem, label: "Left as it is", detail: problem.slice(problem.indexOf(": ") + 2) };
}
