import type { Result } from "../storage/history.ts";
import { meanOf, type PlayerFigures } from "../storage/player-figures.ts";
import type { CardFacts, Yardstick } from "./measure.ts";

/** How many of the latest games a chart shows, and the test for a trend takes. */
const GAMES_CHARTED = 100;

/** How many games a running average covers. */
export const RUN = 10;

/** One game on a chart. */
export interface Point {
  readonly id: string;
  readonly time: number;
  readonly value: number;
  /** The mean of this game and those just before it. */
  readonly average: number;
}

/** A level to compare with. */
export interface Guide {
  readonly label: string;
  readonly value: number;
}

/** All that a chart of games shows. */
export interface Series {
  readonly title: string;
  /** Oldest first. */
  readonly points: readonly Point[];
  readonly guides: readonly Guide[];
}

/** The points lost in the latest reviewed games, beside the computers' once those are known. */
export function skillSeries({ results }: PlayerFigures, yardstick?: Yardstick): Series {
  const guides = yardstick ? levelsOf(yardstick) : [];
  return { title: "Points lost in each game", points: pointsOf(results, (lost) => lost), guides };
}

/** What the dice gave or took in the same games. A score is par plus luck, less the points lost. */
export function luckSeries({ results }: PlayerFigures, { par }: CardFacts): Series {
  const points = pointsOf(results, (lost, total) => total - par + lost);
  return { title: "Luck in each game", points, guides: [{ label: "Even", value: 0 }] };
}

/** What each computer loses in an average game, least first. */
export function levelsOf({ easy, medium }: Yardstick): Guide[] {
  return [
    { label: "Expert", value: 0 },
    { label: "Medium", value: medium },
    { label: "Easy", value: easy },
  ].sort((a, b) => a.value - b.value);
}

function pointsOf(
  results: readonly Result[],
  figureOf: (lost: number, total: number) => number,
): Point[] {
  const reviewed = results.filter(({ player }) => player.lost !== undefined);
  const latest = reviewed.slice(1 - GAMES_CHARTED - RUN);
  const values = latest.map(({ player }) => figureOf(player.lost ?? 0, player.total));
  const points = latest.map(({ summary }, index) => ({
    id: summary.id,
    time: summary.startedAt,
    value: values[index] ?? 0,
    average: meanOf(values.slice(Math.max(0, index + 1 - RUN), index + 1)) ?? 0,
  }));
  return points.slice(-GAMES_CHARTED);
}
