import type { Simulation } from "@rattlecup/engine/solver";
import { columns } from "../../platform/terminal/columns.ts";

const BAR_WIDTH = 40;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const MOST_BINS = 16;
const BIN_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000];

/** The highest totals are rare and far apart, so this share of the games goes in one last bin. */
const TAIL = 0.01;

/** A simulation's figures under a title, and a histogram of its totals. */
export function simulationLines(title: string, simulation: Simulation<unknown>): string[] {
  const { games, mean, sd, counts } = simulation;
  const lowest = counts.findIndex((count) => count > 0);
  const error = games > 1 ? ` ± ${(sd / Math.sqrt(games - 1)).toFixed(2)}` : "";
  return [
    `${title}: ${games.toLocaleString("en")} ${games === 1 ? "game" : "games"}`,
    `Mean ${mean.toFixed(2)}${error}, standard deviation ${sd.toFixed(2)}, ` +
      `lowest ${lowest}, highest ${counts.length - 1}`,
    "",
    ...histogram(binsOf(simulation, lowest), games),
  ];
}

interface Bin {
  readonly label: string;
  readonly games: number;
}

function binsOf({ games, counts }: Simulation<unknown>, lowest: number): Bin[] {
  const gamesIn = (from: number, to?: number): number =>
    counts.slice(from, to).reduce((sum, count) => sum + count, 0);
  const top = counts.findLastIndex((_, total) => gamesIn(total) > games * TAIL);
  const width = BIN_WIDTHS.find((width) => (top - lowest) / width < MOST_BINS) ?? top;
  const bins: Bin[] = [];
  let from = lowest - (lowest % width);
  for (; from <= top; from += width) {
    const label = width === 1 ? `${from}` : `${from}–${from + width - 1}`;
    bins.push({ label, games: gamesIn(from, from + width) });
  }
  return from < counts.length ? [...bins, { label: `${from}+`, games: gamesIn(from) }] : bins;
}

function histogram(bins: readonly Bin[], games: number): string[] {
  const most = Math.max(...bins.map((bin) => bin.games));
  const rows = bins.map((bin) => {
    const eighths = Math.ceil((bin.games / most) * BAR_WIDTH * 8);
    const bar = "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
    return [bin.label, `${((bin.games / games) * 100).toFixed(1)}%`, bar];
  });
  return columns(rows, "rrl");
}
