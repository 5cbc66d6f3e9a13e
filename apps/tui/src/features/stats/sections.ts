import type { PageExtras } from "@rattlecup/client/react";
import {
  boxAverages,
  boxTable,
  describeHabitCost,
  describeLeftOut,
  describeLuck,
  describeStanding,
  describeTrend,
  describeUnreviewed,
  luckSeries,
  NO_HABITS,
  nightTable,
  opponentTable,
  type PlayerPage,
  type Series,
  seriesTable,
  skillSeries,
  type Table,
  WHAT_COUNTS,
} from "@rattlecup/client/stats";
import { columns } from "../../platform/terminal/columns.ts";
import type { Size } from "../../platform/terminal/display.ts";
import { clip } from "../../platform/terminal/fit.ts";
import { dayOf, describeFigures } from "../history/describe.ts";
import { plot } from "./plot.ts";

const CELL_WIDTH = 30;

/** One part of a player's page. */
export interface Section {
  readonly title: string;
  readonly sentences: readonly string[];
  /** Its chart or its table. A table has a row of headings, and may be longer than the room. */
  readonly linesFor: (room: Size) => string[];
  /** A chart's figures, as a table. */
  readonly figures?: () => string[];
}

/** The title of the section whose rows lead to practice. */
export const HABITS = "Habits";

/** The figures that head a page, and how many games they leave out. */
export function headlineOf({ figures, group }: PlayerPage): string[] {
  return [describeFigures(figures, group), describeLeftOut(figures)].filter(Boolean);
}

/** The parts that a page has, in order. A part that waits for the coach says so. */
export function sectionsOf(
  page: PlayerPage,
  { card, yardstick, habits, problem }: PageExtras,
): Section[] {
  const { figures, isGraded, opponents, nights } = page;
  const waiting = (title: string): Section =>
    tableSection(title, undefined, problem ?? "The coach is working it out…");
  const skill = skillSeries(figures, yardstick);
  const luck = card && luckSeries(figures, card);
  const sections = [
    isGraded &&
      chartSection(
        "Skill",
        skill,
        describeTrend(skill),
        describeStanding(skill, yardstick),
        describeUnreviewed(figures),
      ),
    isGraded && (luck ? chartSection("Luck", luck, describeLuck(luck)) : waiting("Luck")),
    figures.results[0]?.player.boxes &&
      (card && (yardstick || !problem)
        ? tableSection("Boxes", boxTable(boxAverages(figures, card)))
        : waiting("Boxes")),
    isGraded &&
      (habits
        ? {
            title: HABITS,
            sentences: [habits.length > 0 ? "These cost most in the latest games." : NO_HABITS],
            linesFor: () => habits.map((habit) => `${habit.title}: ${describeHabitCost(habit)}`),
          }
        : waiting(HABITS)),
    opponents.length > 0 && tableSection("Record", opponentTable(opponents)),
    nights.length > 0 && tableSection("Bunco nights", nightTable(nights, dayOf)),
    figures.leftOut > 0 &&
      tableSection("Left out", undefined, WHAT_COUNTS, "History marks the others."),
  ];
  return sections.filter((section) => !!section);
}

function chartSection(title: string, series: Series, ...sentences: string[]): Section {
  return {
    title,
    sentences: sentences.filter(Boolean),
    linesFor: (room) =>
      series.points.length > 0
        ? [series.title, ...plot(series, { ...room, rows: room.rows - 1 })]
        : [],
    figures: () => linesOf(seriesTable(series, dayOf)),
  };
}

function tableSection(title: string, table: Table | undefined, ...sentences: string[]): Section {
  return { title, sentences, linesFor: () => (table ? linesOf(table) : []) };
}

function linesOf({ headings, rows }: Table): string[] {
  const cells = [headings, ...rows].map((row) => row.map((cell) => clip(cell, CELL_WIDTH)));
  return columns(cells, "l".padEnd(headings.length, "r"));
}
