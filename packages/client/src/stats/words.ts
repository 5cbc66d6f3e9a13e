import { signed, tenths } from "../coach/words.ts";
import { levelOf } from "../games/levels.ts";
import { meanOf, type PlayerFigures } from "../storage/player-figures.ts";
import type { PlayerSummary } from "../storage/summary.ts";
import { count } from "../text/words.ts";
import type { Yardstick } from "./measure.ts";
import { levelsOf, RUN, type Series } from "./series.ts";
import type { BoxAverage, NightResult, Opponent } from "./tables.ts";
import { FEWEST_FOR_TREND, trendOf } from "./trend.ts";

/** A table in words, whose first column names each row. */
export interface Table {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** What the figures count. */
export const WHAT_COUNTS =
  "Figures count only finished games on one card with one joker rule, with fair dice, no hints and no stand-in.";

/** What stands in place of an empty list of habits. */
export const NO_HABITS = "No mistake in the latest games cost any points.";

/** A player in a list of games: "Ann", or "Pip (easy)". */
export function nameInList({ name, level }: PlayerSummary): string {
  return name + levelOf({ bot: level });
}

/** How many games the figures leave out, and how many they are still waiting for. */
export function describeLeftOut({ leftOut, unread }: PlayerFigures): string {
  const are = (games: number): string => (games === 1 ? "is" : "are");
  return [
    leftOut > 0 && `${count(leftOut, "other game")} ${are(leftOut)} left out.`,
    unread > 0 && `${count(unread, "older game")} ${are(unread)} not counted yet.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** How many of the games that count have no points lost yet, if any. */
export function describeUnreviewed({ results }: PlayerFigures): string {
  const waiting = results.filter(({ player }) => player.lost === undefined).length;
  return waiting > 0 ? `The coach has ${count(waiting, "game")} still to review.` : "";
}

/** Answers "am I getting better?" from the points lost. */
export function describeTrend({ points }: Series): string {
  // Rounding keeps the solver's last digits from ranking two perfect games.
  const trend = trendOf(points.map(({ value }) => Math.round(value * 10)));
  const games = `the last ${points.length} games`;
  return {
    "too-few": `It takes ${FEWEST_FOR_TREND} reviewed games to tell a trend from chance.`,
    unclear: `There is no clear change over ${games}.`,
    falling: `Improving: over ${games}, the points lost have fallen by more than chance explains.`,
    rising: `Slipping: over ${games}, the points lost have risen by more than chance explains.`,
  }[trend];
}

/** Places the latest running average among the computers. */
export function describeStanding({ points }: Series, yardstick?: Yardstick): string {
  const average = points.at(-1)?.average;
  if (average === undefined) return "";
  const games =
    points.length === 1 ? "The one game" : `The last ${Math.min(RUN, points.length)} games`;
  const cost = `${games} lost ${tenths(average)} points${points.length === 1 ? "" : " on average"}`;
  if (!yardstick) return `${cost}.`;
  const levels = levelsOf(yardstick).map(({ label, value }) => ({
    value,
    words: `${label} (${Math.round(value)})`,
  }));
  const level = levels.find(({ value }) => Math.abs(value - average) < 0.5);
  if (level) return `${cost}, level with ${level.words}.`;
  const better = levels.findLast(({ value }) => value < average);
  const worse = levels.find(({ value }) => value > average);
  return worse
    ? `${cost}, between ${better?.words} and ${worse.words}.`
    : `${cost}, more than ${better?.words}.`;
}

/** What the dice did over the charted games. */
export function describeLuck({ points }: Series): string {
  const mean = meanOf(points.map(({ value }) => value));
  if (mean === undefined) return "";
  const did = `${mean < 0 ? "took" : "gave"} ${tenths(Math.abs(mean))} points a game`;
  return `Over ${count(points.length, "game")}, the dice ${did}.`;
}

/** A chart's figures, newest first. */
export function seriesTable({ title, points }: Series, dayOf: (time: number) => string): Table {
  const rows = points.map(({ time, value, average }) => [
    dayOf(time),
    tenths(value),
    tenths(average),
  ]);
  return { title, headings: ["Date", "Points", `Average of ${RUN}`], rows: rows.reverse() };
}

/** The boxes, with how far each is from perfect play. */
export function boxTable(boxes: readonly BoxAverage[]): Table {
  const rows = boxes.map(({ name, own, perfect }) => [
    name,
    tenths(own),
    ...(perfect === undefined ? ["…", "…"] : [tenths(perfect), signed(own - perfect)]),
  ]);
  return { title: "Each box", headings: ["Box", "Average", "Perfect", "Gap"], rows };
}

/** The record against each opponent. */
export function opponentTable(opponents: readonly Opponent[]): Table {
  const rows = opponents.map(({ name, wins, losses, ties }) =>
    [name, wins, losses, ties].map(String),
  );
  return { title: "Record", headings: ["Against", "Won", "Lost", "Tied"], rows };
}

/** Wins and Buncos by night. */
export function nightTable(nights: readonly NightResult[], dayOf: (time: number) => string): Table {
  const rows = nights.map(({ time, wins, buncos, place, players }) =>
    [dayOf(time), wins, buncos, `${place} of ${players}`].map(String),
  );
  return { title: "Bunco nights", headings: ["Night", "Wins", "Buncos", "Place"], rows };
}
