import {
  describeWin,
  isWatched,
  type NumberedTable,
  nameOf,
  tableTitle,
} from "@rattlecup/client/games/night";
import { type NightState, TEAMS, type Team, teamOf } from "@rattlecup/engine/night";
import { fit } from "../../platform/terminal/fit.ts";
import { pairOf } from "./labels.ts";
import type { SheetRow } from "./pages/sheet.tsx";

/** The columns of a sheet that are not names. */
const FIXED_WIDTH = 21;
const WIDEST_TEAM = 45;

/** A table on one line of a sheet of that width: its teams, its score, and a tick for the winners. */
export function tableRow(
  state: NightState,
  { table, number }: NumberedTable,
  width: number,
): SheetRow {
  const teamWidth = Math.min(WIDEST_TEAM, Math.floor((width - FIXED_WIDTH) / 2));
  const { seats, scores, winner, rollOff } = table;
  const names = (team: Team): string =>
    pairOf(
      teamOf(seats, team).map((sitter) => ({ name: nameOf(state, sitter) })),
      teamWidth,
      " & ",
    );
  const [first, second] = TEAMS.map((team) => scores?.[team] ?? 0);
  const tick = (team: Team): string => (winner === team ? "✓" : " ");
  const [left = "", right = ""] = scores ?? [];
  const score = `${fit(left, 3, "right")} ${rollOff ? "~" : "–"} ${fit(right, 3)}`;
  const teams = `${fit(names(0), teamWidth, "right")} ${tick(0)}${score}${tick(1)} ${names(1)}`;
  // A screen reader hears only the scores that can ring the bell, and then every result.
  const isNews = number === 1 || state.houseRules.includes("any-table") || isWatched(state, table);
  const progress = isNews ? `${first} to ${second}.` : "playing.";
  return {
    text: ` ${fit(number === 1 ? "Head" : number, 5)}${teams}`,
    spoken: `${tableTitle(number)}: ${describeWin(state, table) || progress}`,
    isMarked: isWatched(state, table),
  };
}
