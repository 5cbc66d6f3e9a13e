import { BOT_LEVELS, nameKey } from "@rattlecup/engine";
import { BOT_LEVEL_WORDS } from "../coach/words.ts";
import { levelOf } from "../games/levels.ts";
import { meanOf, type Person, type PlayerFigures } from "../storage/player-figures.ts";
import type { CardFacts } from "./measure.ts";

/** How someone has done against one person, or against one level of computer. */
export interface Opponent {
  readonly name: string;
  wins: number;
  losses: number;
  ties: number;
}

/** One box's average, beside perfect play's. */
export interface BoxAverage {
  readonly name: string;
  readonly own: number;
  /** Absent until the coach has measured it. */
  readonly perfect?: number;
}

/** How one Bunco night went for someone. */
export interface NightResult {
  readonly id: string;
  readonly time: number;
  readonly wins: number;
  readonly buncos: number;
  readonly place: number;
  readonly players: number;
}

/** The record against each person and bot, most played first, and then each level. Finishing ahead of someone is a win. */
export function opponentsOf({ contests }: PlayerFigures): Opponent[] {
  const keys = new Map<string, string>();
  const people = new Map<string, Opponent>();
  const levels = new Map<string, Opponent>();
  for (const { summary, player } of contests.toReversed()) {
    for (const other of summary.players.filter((one) => one !== player)) {
      const { level } = other;
      if (!keys.has(other.name)) keys.set(other.name, nameKey(other.name));
      const isLevel = level !== undefined && level !== "custom";
      const mark = levelOf({ bot: level });
      const [records, key] = isLevel ? [levels, level] : [people, `${keys.get(other.name)}${mark}`];
      const name = isLevel ? `${BOT_LEVEL_WORDS[level].title} computer` : other.name + mark;
      const record = records.get(key) ?? { name, wins: 0, losses: 0, ties: 0 };
      const lead = other.place - player.place;
      record[lead > 0 ? "wins" : lead < 0 ? "losses" : "ties"]++;
      records.set(key, record);
    }
  }
  const played = ({ wins, losses, ties }: Opponent): number => wins + losses + ties;
  return [
    ...[...people.values()].sort((a, b) => played(b) - played(a)),
    ...BOT_LEVELS.flatMap((level) => levels.get(level) ?? []),
  ];
}

/** Each box's average, from the top of the card down. */
export function boxAverages({ results }: PlayerFigures, { boxes }: CardFacts): BoxAverage[] {
  return boxes.map(({ name, average }, index) => ({
    name,
    own: meanOf(results.map(({ player }) => player.boxes?.[index] ?? 0)) ?? 0,
    perfect: average,
  }));
}

/** Someone's Bunco nights, newest first. */
export function nightsOf({ counted }: Person): NightResult[] {
  return counted
    .filter(({ summary }) => summary.kind === "night")
    .reverse()
    .map(({ summary, player }) => ({
      id: summary.id,
      time: summary.startedAt,
      wins: player.total,
      buncos: player.buncos ?? 0,
      place: player.place,
      players: summary.players.length,
    }));
}
