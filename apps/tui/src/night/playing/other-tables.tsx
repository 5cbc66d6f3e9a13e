import {
  describeWin,
  isWatched,
  type NumberedTable,
  nameOf,
  tableTitle,
} from "@rattlecup/client/games/night";
import { type NightState, TEAMS, type Team, teamOf } from "@rattlecup/engine/night";
import type { ReactElement } from "react";
import { fit } from "../../ui/fit.ts";
import { pairOf } from "../labels.ts";
import { Sheet, type SheetRow } from "../pages/sheet.tsx";

const TEAM_WIDTH = 19;

interface OtherTablesProps {
  readonly state: NightState;
  readonly tables: readonly NumberedTable[];
  /** Which of them these are, if there are more. */
  readonly extent: string;
}

/** The scores around the room, a table to a line. */
export function OtherTables({ state, tables, extent }: OtherTablesProps): ReactElement {
  return (
    <Sheet heading={` Other tables  ${extent}`} rows={tables.map((each) => rowOf(state, each))} />
  );
}

function rowOf(state: NightState, { table, number }: NumberedTable): SheetRow {
  const { seats, scores, winner, rollOff } = table;
  const names = (team: Team): string =>
    pairOf(
      teamOf(seats, team).map((sitter) => ({ name: nameOf(state, sitter) })),
      TEAM_WIDTH,
      " & ",
    );
  const [first, second] = TEAMS.map((team) => scores?.[team] ?? 0);
  const tick = (team: Team): string => (winner === team ? "✓" : " ");
  const score = `${fit(first ?? 0, 3, "right")} ${rollOff ? "~" : "–"} ${fit(second ?? 0, 3)}`;
  const teams = `${fit(names(0), TEAM_WIDTH, "right")} ${tick(0)}${score}${tick(1)} ${names(1)}`;
  // A screen reader hears only the scores that can ring the bell, and then every result.
  const isNews = number === 1 || state.houseRules.includes("any-table") || isWatched(state, table);
  const progress = isNews ? `${first} to ${second}.` : "playing.";
  return {
    text: ` ${fit(number === 1 ? "Head" : number, 5)}${teams}`,
    spoken: `${tableTitle(number)}: ${describeWin(state, table) || progress}`,
    isMarked: isWatched(state, table),
  };
}
