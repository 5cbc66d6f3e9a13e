import { type Game, isSameName } from "@rattlecup/engine";
import { isComparable } from "./comparable.ts";
import { countedGames, partsIn } from "./history.ts";
import { openGame } from "./open.ts";
import type { GameReader } from "./store.ts";
import { broughtUpToDate, groupKey, groupOf, isOutdated, summarize } from "./summary.ts";

/** A person's best total in the comparable games of this game's group that began before it. */
export async function bestBefore(
  store: GameReader,
  game: Game,
  name: string,
): Promise<number | undefined> {
  const { id, startedAt = "", playedOn } = game.header.meta;
  // A game that was played on can't be a personal best, so it has none to beat.
  if (playedOn || "card" in game.header.config) return undefined;
  const [key, began] = [groupKey(groupOf(game)), Date.parse(startedAt)];
  const earlier = (await store.list()).summaries.filter(
    (other) => other.kind === game.kind && other.id !== id && !(other.startedAt > began),
  );
  const bestFirst = countedGames(earlier)
    .flatMap(partsIn)
    .sort((a, b) => b.player.total - a.player.total);
  for (const { summary, player } of bestFirst) {
    if (!isSameName(player.name, name)) continue;
    // Only the game itself says which rule an earlier release's summary was played by.
    const old = isOutdated(summary) && (await openGame(store, summary.id).catch(() => undefined));
    const known = old ? broughtUpToDate(summary, old.game) : summary;
    if (groupKey(known) === key && isComparable(known, player)) return player.total;
  }
  return undefined;
}

/** The name of one of these players whose total in a finished game is a personal best. A first game beats nothing. */
export async function whoBeatTheirBest(
  store: GameReader,
  game: Game,
  people: readonly number[],
): Promise<string | undefined> {
  const summary = summarize(game);
  for (const one of summary.players) {
    if (!people.includes(one.player) || !isComparable(summary, one)) continue;
    if (one.total > ((await bestBefore(store, game, one.name)) ?? one.total)) return one.name;
  }
  return undefined;
}
