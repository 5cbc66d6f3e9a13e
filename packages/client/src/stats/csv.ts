import { isComparable, marksAgainst } from "../storage/comparable.ts";
import { groupTitle } from "../storage/groups.ts";
import { repeatedDailies } from "../storage/history.ts";
import type { GameSummary } from "../storage/summary.ts";
import { csvOf } from "../text/csv.ts";

const FIELDS = [
  ...["Game", "Started", "Kind", "Status", "Name", "Computer", "Total", "Place"],
  ...["Points lost", "Buncos", "Comparable", "Notes"],
];

/** A row for each player in each game that has begun, oldest first. */
export function historyCsv(summaries: readonly GameSummary[]): string {
  const repeats = repeatedDailies(summaries);
  const games = summaries.filter(({ length }) => length > 0);
  const rows = games
    .sort((a, b) => a.startedAt - b.startedAt)
    .flatMap((game) => {
      const { id, startedAt, isOver, isGivenUp, daily } = game;
      const status = isGivenUp ? "Given up" : isOver ? "Finished" : "Unfinished";
      return game.players.map((player) => {
        const { name, level, total, place, lost, buncos, computerTurns, hasResigned } = player;
        const computer = player.isComputer ? (level ?? "Yes") : undefined;
        const notes = [
          daily && `Daily ${daily}`,
          repeats.has(id) && "Repeated",
          ...marksAgainst(game),
          hasResigned ? "Resigned" : computerTurns && "Stand-in",
        ];
        return [
          ...[id, new Date(startedAt), groupTitle(game), status, name, computer, total, place],
          lost === undefined ? undefined : Number(lost.toFixed(2)),
          buncos,
          isComparable(game, player) && !repeats.has(id) ? "Yes" : "No",
          notes.filter(Boolean).join(", "),
        ];
      });
    });
  return csvOf(FIELDS, rows);
}
