import { count } from "@rattlecup/client/text";
import type { Simulation } from "@rattlecup/engine/solver";
import { type BoxId, type Card, standardRulesOf, type Variant } from "@rattlecup/engine/yahtzee";
import wrapAnsi from "wrap-ansi";
import { columns } from "../../platform/terminal/columns.ts";

const LINE_WIDTH = 80;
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
  const error =
    games > 1 ? ` ± ${(sd / Math.sqrt(games - 1)).toFixed(2)} (one standard error)` : "";
  return [
    ...wrapped(`${title}: ${games.toLocaleString("en")} ${games === 1 ? "game" : "games"}`),
    `Mean ${mean.toFixed(2)}${error}`,
    `Standard deviation ${sd.toFixed(2)}, lowest ${lowest}, highest ${counts.length - 1}`,
    "",
    ...histogram(binsOf(simulation, lowest), games),
  ];
}

/** What was played, for a title: "Yahtzee, forced rules, from 2 filled boxes". */
export function describeGames({ variant, card }: { variant: Variant; card: Card<BoxId> }): string {
  const [rules, filled] = [standardRulesOf(variant), Object.keys(card.boxes).length];
  const start = filled > 0 && `from ${count(filled, "filled box", "filled boxes")}`;
  return [variant.name, rules && `${rules} rules`, start].filter(Boolean).join(", ");
}

/** A sentence as lines that fit the narrowest terminal. */
export function wrapped(sentence: string, indent = ""): string[] {
  const lines = wrapAnsi(sentence, LINE_WIDTH - indent.length, { hard: true }).split("\n");
  return lines.map((line) => indent + line);
}

/** A bar for a share from 0 to 1. */
export function barOf(share: number): string {
  const eighths = Math.ceil(share * BAR_WIDTH * 8);
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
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
  const rows = bins.map((bin) => [
    bin.label,
    `${((bin.games / games) * 100).toFixed(1)}%`,
    barOf(bin.games / most),
  ]);
  return columns(rows, "rrl");
}
