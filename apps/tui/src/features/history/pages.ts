import { gameTitle } from "@rattlecup/client/games";
import { type Ticket, withoutLiveCopies } from "@rattlecup/client/online";
import type { GameSummary, Listing } from "@rattlecup/client/storage";
import { finishedGames, unfinishedGames } from "@rattlecup/client/storage";
import type { GameKind } from "@rattlecup/engine";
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
  readonly title: string;
  /** Present if the page lists the finished games of one kind. */
  readonly kind?: GameKind;
  readonly rows: readonly HistoryRow[];
}

/** A page for each kind of game, then the unfinished games and the bad saves, if there are any. */
export function pagesOf(
  { summaries, problems }: Listing,
  tickets: readonly Ticket[],
): HistoryPage[] {
  const finished = finishedGames(summaries);
  const kinds = new Set(["yahtzee", "bunco", ...finished.map(({ kind }) => kind)]);
  const byKind = [...kinds].map((kind) => ({
    title: gameTitle(kind),
    kind: kind as GameKind,
    rows: finished.filter((game) => game.kind === kind).map(rowOf),
  }));
  const others = [
    {
      title: "Unfinished",
      rows: unfinishedGames(withoutLiveCopies(summaries, tickets)).map(rowOf),
    },
    { title: "Unreadable", rows: problems.map(problemRow) },
  ];
  return [...byKind, ...others.filter(({ rows }) => rows.length > 0)];
}

/** A game as the history lists it. */
function rowOf(game: GameSummary): HistoryRow {
  const { id, isOver, startedAt, updatedAt } = game;
  return isOver
    ? { id, game, label: dateOf(startedAt), detail: describeFinished(game) }
    : { id, game, label: dateOf(updatedAt), detail: describeUnfinished(game) };
}

function problemRow(problem: string): HistoryRow {
  return { problem, label: "Left as it is", detail: problem.slice(problem.indexOf(": ") + 2) };
}
