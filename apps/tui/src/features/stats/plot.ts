import { RUN, type Series } from "@rattlecup/client/stats";
import type { Size } from "../../platform/terminal/display.ts";
import { dayOf } from "../history/describe.ts";

const [GAME, AVERAGE, GUIDE] = ["o", "━", "┄"];
const SCALE_WIDTH = 5;
const LABEL_WIDTH = 15;
/** The rows of the dates and of the key. */
const OTHER_ROWS = 2;

/** A chart in plain characters: a mark for each game, the running average, and a line for each guide. */
export function plot({ points, guides }: Series, { columns, rows }: Size): string[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return [];
  const [width, height] = [columns - SCALE_WIDTH - LABEL_WIDTH - 2, rows - OTHER_ROWS];
  const values = [
    ...points.map(({ average }) => average),
    ...[...points, ...guides].map(({ value }) => value),
  ];
  const low = Math.min(...values);
  const step = Math.max(1, Math.ceil((Math.max(...values) - low) / (height - 1)));
  // The scale has a row at 0.
  const top = (Math.round(low / step) + height - 1) * step;
  const rowOf = (value: number): number =>
    Math.max(0, Math.min(height - 1, Math.round((top - value) / step)));
  const pitch = (width - 1) / Math.max(1, points.length - 1);
  const averageAt = (column: number): number | undefined => {
    const before = Math.floor(column / pitch);
    const [from, to = from] = [points[before]?.average, points[before + 1]?.average];
    return from === undefined || to === undefined
      ? undefined
      : from + (to - from) * (column / pitch - before);
  };
  const lines = Array.from({ length: height }, (_, row) => {
    const labels = guides.filter(({ value }) => rowOf(value) === row).map(({ label }) => label);
    const cells = Array.from({ length: width }, (_, column): string => {
      const average = averageAt(column);
      if (average !== undefined && rowOf(average) === row) return AVERAGE;
      return labels.length > 0 ? GUIDE : " ";
    });
    for (const [index, { value }] of points.entries()) {
      const column = Math.round(index * pitch);
      // Where games crowd, the average stays in front.
      if (rowOf(value) === row && (pitch >= 2 || cells[column] !== AVERAGE)) cells[column] = GAME;
    }
    const scale = String(top - row * step)
      .replace("-", "−")
      .padStart(SCALE_WIDTH - 1);
    return `${scale} │${cells.join("")} ${labels.join(", ")}`.trimEnd();
  });
  const margin = " ".repeat(SCALE_WIDTH + 1);
  const from = dayOf(first.time);
  return [
    ...lines,
    margin + from + (points.length > 1 ? dayOf(last.time).padStart(width - from.length) : ""),
    `${margin}${GAME} a game   ${AVERAGE} the average of the last ${RUN}`,
  ];
}
