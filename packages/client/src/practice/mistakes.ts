import type { PlayerReview, Position } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import {
  JOKER_RULES,
  parseVariant,
  type Variant,
  type VariantGame,
  variantOf,
} from "@rattlecup/engine/yahtzee";
import * as v from "valibot";
import type { Coach } from "../coach/coach.ts";
import { isFault } from "../coach/grades.ts";
import { soloTarget } from "../coach/solo-target.ts";
import { describeAdvice } from "../coach/words.ts";
import type { Setting, Settings } from "../settings/settings.ts";
import { countedGames } from "../storage/history.ts";
import { openGame } from "../storage/open.ts";
import type { GameReader, Listing } from "../storage/store.ts";
import type { GameSummary } from "../storage/summary.ts";
import { standardRulesOf } from "../variants/names.ts";
import { HABITS, type Habit, habitOf } from "./habits.ts";

/** How many of the latest games are looked through. */
const GAMES_STUDIED = 30;
const PUZZLES_A_GAME = 5;
/** A smaller mistake makes a poor puzzle. */
const LEAST_COST = 2;
const HABITS_SHOWN = 3;

const puzzleSchema = v.object({
  id: v.string(),
  rules: v.picklist(JOKER_RULES),
  position: v.object({
    dice: v.pipe(v.array(v.number()), v.readonly()),
    rollsLeft: v.number(),
    boxes: v.record(v.string(), v.number()),
    yahtzeeBonus: v.number(),
  }),
  /** The wrong move in words, and in one's own game what it cost. */
  played: v.string(),
  lost: v.optional(v.number()),
});

/** A position to practise, with the card that it is on. */
export type Puzzle = Omit<StoredPuzzle, "rules" | "position"> & {
  readonly variant: Variant;
  readonly position: Required<Position<BoxId>>;
};

type StoredPuzzle = v.InferOutput<typeof puzzleSchema>;

const gameMistakesSchema = v.object({
  game: v.string(),
  player: v.number(),
  /** Present unless the card is Yahtzee's own, in which case each puzzle's `rules` say the rest. */
  variant: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((input) => parseVariant(input)),
    ),
  ),
  puzzles: v.array(puzzleSchema),
  habits: v.array(
    v.object({ habit: v.picklist(Object.keys(HABITS) as Habit[]), lost: v.number() }),
  ),
});

/** What went wrong for one person in one game. */
export type GameMistakes = v.InferOutput<typeof gameMistakesSchema> & { readonly name: string };

/** Reviews are slow, so their findings are kept. Anything unreadable is just worked out again. */
const STUDIES: Setting<{ version: 1; studies: v.InferOutput<typeof gameMistakesSchema>[] }> = {
  name: "practice-mistakes",
  schema: v.object({ version: v.literal(1), studies: v.array(gameMistakesSchema) }),
  fallback: { version: 1, studies: [] },
};

/** One kind of mistake, added up over a person's games. */
export interface HabitCost {
  readonly habit: Habit;
  readonly title: string;
  readonly times: number;
  /** The points that it costs in an average game. */
  readonly perGame: number;
}

interface Sources {
  readonly coach: Coach;
  readonly store: GameReader;
  readonly settings: Settings;
}

/** The mistakes of the people at this device, newest first: in the latest games, and in any that are `alsoWanted`. */
export async function findMistakes(
  sources: Sources,
  alsoWanted: (id: string) => boolean,
): Promise<GameMistakes[]> {
  const known = sources.settings.get(STUDIES).studies;
  const listing = await sources.store.list();
  const games = countedGames(listing.summaries)
    .filter(({ kind }) => kind === "yahtzee")
    .reverse()
    .filter(({ id }, age) => age < GAMES_STUDIED || alsoWanted(id));
  const studies: GameMistakes[] = [];
  for (const summary of games) {
    const kept = known.filter(({ game }) => game === keyOf(summary));
    for (const study of kept.length > 0
      ? kept
      : await findGameMistakes(sources, summary, listing)) {
      const name = summary.players.find(({ player }) => player === study.player)?.name ?? "";
      studies.push({ ...study, name });
    }
  }
  sources.settings.set(STUDIES, {
    version: 1,
    studies: studies.map(({ name, ...study }) => study),
  });
  return studies;
}

/** The puzzles from one game. */
export function puzzlesIn({ puzzles, variant }: GameMistakes): Puzzle[] {
  return puzzles.map(({ rules, ...puzzle }) => ({
    ...puzzle,
    variant: variantOf({ rules, variant }),
  }));
}

/** The few kinds of mistake that cost most in some games, the costliest first. */
export function costliestHabits(studies: readonly GameMistakes[]): HabitCost[] {
  const all = studies.flatMap(({ habits }) => habits);
  return [...new Set(all.map(({ habit }) => habit))]
    .map((habit) => {
      const own = all.filter((mistake) => mistake.habit === habit);
      const lost = own.reduce((sum, { lost }) => sum + lost, 0);
      return { habit, title: HABITS[habit], times: own.length, perGame: lost / studies.length };
    })
    .sort((a, b) => b.perGame - a.perGame)
    .slice(0, HABITS_SHOWN);
}

/** A game's last move can be taken back and played differently, which makes its record longer. */
function keyOf({ id, length }: GameSummary): string {
  return `${id} ${length}`;
}

async function findGameMistakes(
  { coach, store }: Sources,
  summary: GameSummary,
  listing: Listing,
): Promise<Omit<GameMistakes, "name">[]> {
  const people = summary.players.filter(
    ({ player, isComputer }) => !isComputer && player === (summary.seat ?? player),
  );
  // A damaged game is passed over here, since the history names it.
  const game = (await openGame(store, summary.id).catch(() => undefined))?.game;
  if (game?.kind !== "yahtzee" || !game.isOver || game.isGivenUp) return [];
  const target = await soloTarget({ list: async () => listing }, game);
  const { players } = await coach.review(game, { target });
  return people.flatMap(({ player }) => {
    const review = players[player];
    return review ? { game: keyOf(summary), player, ...mistakesIn(game, player, review) } : [];
  });
}

function mistakesIn(
  game: VariantGame,
  player: number,
  { decisions }: PlayerReview<BoxId>,
): Pick<GameMistakes, "variant" | "puzzles" | "habits"> {
  const { variant } = game.state;
  // Practice asks for the best average, so a move must have been a fault by that measure too.
  const faults = decisions
    .filter((decision) => isFault(decision) && isFault({ lost: decision.lost }))
    .sort((a, b) => b.lost - a.lost);
  const puzzles = faults.filter(({ lost }) => lost >= LEAST_COST).slice(0, PUZZLES_A_GAME);
  return {
    ...(!standardRulesOf(variant) && { variant }),
    habits: faults.map(({ chosen, best, lost }) => ({
      habit: habitOf(chosen, best, variant),
      lost,
    })),
    puzzles: puzzles.map(({ round, rollsLeft, dice, card, chosen, lost }) => ({
      id: `${game.header.meta.id} ${player} ${round} ${rollsLeft}`,
      rules: game.state.rules,
      position: { dice, rollsLeft, ...card, boxes: card.boxes as Record<BoxId, number> },
      played: describeAdvice(chosen, variant),
      lost,
    })),
  };
}
