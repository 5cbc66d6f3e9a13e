import { isSameName } from "@rattlecup/engine";
import * as v from "valibot";
import type { Coach } from "../coach/coach.ts";
import { descriptorOf } from "../games/kinds.ts";
import { costliestHabits, findMistakes, type HabitCost } from "../practice/mistakes.ts";
import type { Setting, Settings } from "../settings/settings.ts";
import { openGame } from "../storage/open.ts";
import type { PlayerFigures } from "../storage/player-figures.ts";
import type { GameStore } from "../storage/store.ts";
import { cardKey } from "../storage/summary.ts";
import type { Yardstick } from "./measure.ts";

/** Where a player's page gets what the summaries don't hold. */
export interface StatsSources {
  readonly coach: Coach;
  readonly store: GameStore;
  readonly settings: Settings;
}

const CARDS_REMEMBERED = 20;
const GAMES_FOR_HABITS = 30;

/** Measuring is slow, so the latest cards' results are kept. Anything unreadable is measured again. */
const YARDSTICKS: Setting<{ version: 1; cards: readonly (Yardstick & { key: string })[] }> = {
  name: "yardsticks",
  schema: v.object({
    version: v.literal(1),
    cards: v.array(
      v.object({
        key: v.string(),
        par: v.number(),
        boxes: v.array(v.object({ name: v.string(), average: v.number() })),
        easy: v.number(),
        medium: v.number(),
      }),
    ),
  }),
  fallback: { version: 1, cards: [] },
};

/** The yardstick for the card of someone's games, if they have any on a card. */
export async function yardstickFor(
  { coach, store, settings }: StatsSources,
  { results }: PlayerFigures,
): Promise<Yardstick | undefined> {
  for (const { summary, player } of results.toReversed()) {
    if (!player.boxes) return undefined;
    const game = (await openGame(store, summary.id).catch(() => undefined))?.game;
    const variant = game && descriptorOf(game).variantOf?.(game);
    if (!variant) continue;
    const key = cardKey(variant);
    const known = settings.get(YARDSTICKS).cards.find((card) => card.key === key);
    if (known) return known;
    const measured = { key, ...(await coach.yardstick(variant)) };
    const others = settings.get(YARDSTICKS).cards.filter((card) => card.key !== key);
    settings.set(YARDSTICKS, { version: 1, cards: [...others, measured].slice(-CARDS_REMEMBERED) });
    return measured;
  }
  return undefined;
}

/** The kinds of mistake that cost someone most in their latest comparable games. */
export async function habitsOf(
  sources: StatsSources,
  { name, results }: PlayerFigures,
): Promise<HabitCost[]> {
  const ids = new Set(results.slice(-GAMES_FOR_HABITS).map(({ summary }) => summary.id));
  const studies = await findMistakes(sources, (id) => ids.has(id));
  // A study's key begins with its game's id.
  return costliestHabits(
    studies.filter((one) => ids.has(one.game.split(" ")[0] ?? "") && isSameName(one.name, name)),
  );
}
