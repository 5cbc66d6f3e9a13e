import { isSameName } from "@rattlecup/engine";
import { scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import * as v from "valibot";
import type { Coach } from "../coach/coach.ts";
import { descriptorOf } from "../games/kinds.ts";
import {
  costliestHabits,
  findMistakes,
  GAMES_STUDIED,
  type HabitCost,
} from "../practice/mistakes.ts";
import type { Setting, Settings } from "../settings/settings.ts";
import { openGame } from "../storage/open.ts";
import type { PlayerFigures } from "../storage/player-figures.ts";
import type { GameStore } from "../storage/store.ts";
import { cardKey } from "../storage/summary.ts";
import type { CardFacts, Yardstick } from "./measure.ts";

/** Where a player's page gets what the summaries don't hold. */
export interface StatsSources {
  readonly coach: Coach;
  readonly store: GameStore;
  readonly settings: Settings;
}

const CARDS_REMEMBERED = 20;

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

/** What is known at once of the card of someone's games, with its yardstick if that is remembered. */
export async function cardFor(
  sources: StatsSources,
  figures: PlayerFigures,
): Promise<{ facts: CardFacts; yardstick?: Yardstick } | undefined> {
  const variant = await variantPlayed(sources, figures);
  if (!variant) return undefined;
  const yardstick = remembered(sources, variant);
  if (yardstick) return { facts: yardstick, yardstick };
  const boxes = scoringOf(variant).boxes.map(({ name }) => ({ name }));
  return { facts: { par: await sources.coach.par(variant), boxes } };
}

/** The yardstick for the card of someone's games, if they have any on a card. */
export async function yardstickFor(
  sources: StatsSources,
  figures: PlayerFigures,
): Promise<Yardstick | undefined> {
  const variant = await variantPlayed(sources, figures);
  if (!variant) return undefined;
  const known = remembered(sources, variant);
  if (known) return known;
  const { coach, settings } = sources;
  const key = cardKey(variant);
  const measured = { key, ...(await coach.yardstick(variant)) };
  const others = settings.get(YARDSTICKS).cards.filter((card) => card.key !== key);
  settings.set(YARDSTICKS, { version: 1, cards: [...others, measured].slice(-CARDS_REMEMBERED) });
  return measured;
}

/** The kinds of mistake that cost someone most in their latest comparable games. */
export async function habitsOf(
  sources: StatsSources,
  { name, results }: PlayerFigures,
): Promise<HabitCost[]> {
  const ids = new Set(results.slice(-GAMES_STUDIED).map(({ summary }) => summary.id));
  const studies = await findMistakes(sources, (id) => ids.has(id));
  return costliestHabits(studies.filter((study) => isSameName(study.name, name)));
}

function remembered({ settings }: StatsSources, variant: Variant): Yardstick | undefined {
  const key = cardKey(variant);
  return settings.get(YARDSTICKS).cards.find((card) => card.key === key);
}

/** A summary doesn't hold its whole card, so the latest game that can be opened gives it. */
async function variantPlayed(
  { store }: StatsSources,
  { results }: PlayerFigures,
): Promise<Variant | undefined> {
  for (const { summary, player } of results.toReversed()) {
    if (!player.boxes) return undefined;
    const game = (await openGame(store, summary.id).catch(() => undefined))?.game;
    const variant = game && descriptorOf(game).variantOf?.(game);
    if (variant) return variant;
  }
  return undefined;
}
