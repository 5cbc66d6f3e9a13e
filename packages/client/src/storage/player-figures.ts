import { nameKey } from "@rattlecup/engine";
import type { Feats } from "../games/descriptor.ts";
import { isComparable } from "./comparable.ts";
import { finishedGames, isForfeit, partsIn, type Result, repeatedDailies } from "./history.ts";
import { type GameGroup, type GameSummary, groupKey, isOutdated } from "./summary.ts";

/** Someone who played at this device. */
export interface Person {
  /** As it was last written. */
  readonly name: string;
  /** Their part in each finished game, oldest first. */
  readonly played: readonly Result[];
  /** Those of them that are comparable within their groups. */
  readonly counted: readonly Result[];
}

/** One person's own figures, over the comparable games of one group. */
export interface PlayerFigures {
  readonly name: string;
  /** Oldest first. */
  readonly results: readonly Result[];
  readonly games: number;
  /** Absent until they have a game that counts. */
  readonly best?: number;
  readonly average?: number;
  /** The mean for a game, over those that have been reviewed. */
  readonly pointsLost?: number;
  /** Their games against others, with those that ended by resignation, and how many they won or tied for. */
  readonly contests: readonly Result[];
  readonly wins: number;
  /** The share of their games, from 0 to 1, in which they earned each. Some cards have neither. */
  readonly upperBonus?: number;
  readonly yahtzee?: number;
  /** Their other finished games of this kind, and those that can't be placed until they are read again. */
  readonly leftOut: number;
  readonly unread: number;
}

/** Everyone who finished a game at this device. Names that look alike are one person. */
export function peopleOf(summaries: readonly GameSummary[]): Person[] {
  const repeats = repeatedDailies(summaries);
  // Folding a name is slow, and a long history has few different ones.
  const keys = new Map<string, string>();
  const byKey = new Map<string, Result[]>();
  for (const part of finishedGames(summaries).reverse().flatMap(partsIn)) {
    const key = keys.get(part.player.name) ?? nameKey(part.player.name);
    keys.set(part.player.name, key);
    const own = byKey.get(key) ?? [];
    own.push(part);
    byKey.set(key, own);
  }
  return [...byKey.values()].map((played) => ({
    name: played.at(-1)?.player.name ?? "",
    played,
    counted: played.filter(
      ({ summary, player }) => isComparable(summary, player) && !repeats.has(summary.id),
    ),
  }));
}

/** The figures of everyone who played in one group. Whoever has most games that count is first. */
export function figuresByPlayer(
  summaries: readonly GameSummary[],
  group: GameGroup,
): PlayerFigures[] {
  const key = groupKey(group);
  return peopleOf(summaries)
    .filter(({ played }) => played.some(({ summary }) => groupKey(summary) === key))
    .map((person) => figuresOf(person, group))
    .sort((a, b) => b.games - a.games);
}

/** A person's figures in one group. */
export function figuresOf({ name, played, counted }: Person, group: GameGroup): PlayerFigures {
  const key = groupKey(group);
  const isInGroup = ({ summary }: Result): boolean => groupKey(summary) === key;
  const results = counted.filter(isInGroup);
  const ofKind = played.filter(({ summary }) => summary.kind === group.kind);
  const unread = ofKind.filter(({ summary }) => isOutdated(summary)).length;
  const contests = [
    ...results.filter(({ summary }) => summary.players.length > 1),
    ...ofKind.filter((one) => isForfeit(one) && isInGroup(one)),
  ];
  const totals = results.map(({ player }) => player.total);
  const share = (feat: keyof Feats): number | undefined =>
    meanOf(results.flatMap(({ player }) => player.feats?.[feat] ?? []).map(Number));
  return {
    name,
    results,
    games: results.length,
    best: totals.length > 0 ? totals.reduce((a, b) => Math.max(a, b)) : undefined,
    average: meanOf(totals),
    pointsLost: meanOf(results.flatMap(({ player }) => player.lost ?? [])),
    contests,
    wins: contests.filter(({ player }) => player.place === 1 && !player.hasResigned).length,
    upperBonus: share("upperBonus"),
    yahtzee: share("yahtzee"),
    leftOut: ofKind.length - results.length - unread,
    unread,
  };
}

/** The mean of some numbers, or nothing if there are none. */
export function meanOf(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}
