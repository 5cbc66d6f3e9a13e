import type { Decision } from "@rattlecup/engine/solver";
import {
  type BoxId,
  scoringOf,
  standardRulesOf,
  VARIANTS,
  type Variant,
  type VariantGame,
} from "@rattlecup/engine/yahtzee";
import * as v from "valibot";
import type { Coach } from "../coach/coach.ts";
import { isFault } from "../coach/grades.ts";
import { soloTarget } from "../coach/solo-target.ts";
import { describeAdvice } from "../coach/words.ts";
import type { Setting, Settings } from "../settings/settings.ts";
import { countedGames, partsIn } from "../storage/history.ts";
import { openGame } from "../storage/open.ts";
import type { GameReader, Listing } from "../storage/store.ts";
import type { GameSummary } from "../storage/summary.ts";
import { HABITS, type Habit, habitOf, habitTitle, isStraight, type Move } from "./habits.ts";
import {
  type Puzzle,
  puzzleOn,
  puzzleSchema,
  type StoredPuzzle,
  trapId,
  variantSchema,
} from "./puzzle.ts";

/** How many of the latest games are looked through. */
export const GAMES_STUDIED = 30;
/** This keeps the findings well within the size of a setting. */
const STUDIES_KEPT = 120;
const PUZZLES_A_GAME = 5;
const HABITS_SHOWN = 3;

const studySchema = v.object({
  game: v.string(),
  player: v.number(),
  /** Present unless the card is Yahtzee's own, in which case each puzzle's `rules` say the rest. */
  variant: v.optional(variantSchema),
  puzzles: v.array(puzzleSchema),
  habits: v.array(v.object({ habit: v.picklist(HABITS), lost: v.number() })),
});

type Study = v.InferOutput<typeof studySchema>;

/** What went wrong for one person in one game. */
export type GameMistakes = Study & { readonly name: string };

/** Reviews are slow, so their findings are kept. Anything unreadable is just worked out again. */
const STUDIES: Setting<{ version: 2; studies: Study[] }> = {
  name: "practice-mistakes",
  schema: v.fallback(v.object({ version: v.literal(2), studies: v.array(studySchema) }), {
    version: 2,
    studies: [],
  }),
  fallback: { version: 2, studies: [] },
};

/** One kind of mistake, added up over a person's games. */
export interface HabitCost {
  readonly habit: Habit;
  readonly title: string;
  readonly times: number;
  /** The points that it costs in an average game. */
  readonly perGame: number;
}

/** What practice needs of an app. */
export interface PracticeSources {
  readonly coach: Coach;
  readonly store: GameReader;
  readonly settings: Settings;
}

/** The games that mistakes are taken from, newest first. */
export function gamesToStudy({ summaries }: Listing): GameSummary[] {
  return countedGames(summaries)
    .filter(({ kind, isPlayedOn }) => kind === "yahtzee" && !isPlayedOn)
    .reverse();
}

/** Those who played a game at this device, in the order of their turns. */
export function peopleOf(summary: GameSummary): GameSummary["players"] {
  return partsIn(summary)
    .map(({ player }) => player)
    .sort((a, b) => a.player - b.player);
}

/** The mistakes of the people at this device, in the games that are wanted, newest first. */
export async function findMistakes(
  sources: PracticeSources,
  isWanted: (id: string) => boolean,
): Promise<GameMistakes[]> {
  const listing = await sources.store.list();
  const games = gamesToStudy(listing).filter(({ id }) => isWanted(id));
  return studyGames(sources, games, listing);
}

/** The mistakes in some of the listed games. */
export async function studyGames(
  sources: PracticeSources,
  games: readonly GameSummary[],
  listing: Listing,
): Promise<GameMistakes[]> {
  const known = sources.settings.get(STUDIES).studies;
  const studies: GameMistakes[] = [];
  for (const summary of games) {
    const kept = known.filter(({ game }) => game === keyOf(summary));
    for (const study of kept.length > 0 ? kept : await studyGame(sources, summary, listing)) {
      const name = summary.players.find(({ player }) => player === study.player)?.name ?? "";
      studies.push({ ...study, name });
    }
  }
  const others = new Set(listing.summaries.map(keyOf));
  for (const summary of games) others.delete(keyOf(summary));
  const all = [
    ...studies.map(({ name, ...study }) => study),
    ...known.filter(({ game }) => others.has(game)),
  ];
  // A game is kept with all of its players, or not at all.
  const cut = all[STUDIES_KEPT]?.game;
  const kept = all.slice(0, STUDIES_KEPT).filter(({ game }) => game !== cut);
  sources.settings.set(STUDIES, { version: 2, studies: kept });
  return studies;
}

/** The puzzles from one game. */
export function puzzlesIn({ puzzles, variant }: GameMistakes): Puzzle[] {
  return puzzles.map((puzzle) => puzzleOn(puzzle, variant));
}

/** The position with an id and the name of its player, if it is from one of the listed games. */
export async function findPuzzle(
  sources: PracticeSources,
  id: string,
  listing: Listing,
): Promise<{ name: string; puzzle: Puzzle } | undefined> {
  const summary = listing.summaries.find((game) => id.startsWith(`${game.id} `));
  const reviewed = summary && (await review(sources, summary, listing));
  if (!reviewed) return undefined;
  const { game, decisionsOf } = reviewed;
  for (const { player, name } of summary.players) {
    const decision = decisionsOf(player).find((one) => idOf(game, player, one) === id);
    if (!decision) continue;
    const puzzle = await puzzleOf(sources.coach, game, player, decision);
    return { name, puzzle: { ...puzzle, variant: game.state.variant } };
  }
  return undefined;
}

/** One of the solver's positions, in which the obvious move is wrong. */
export async function trapPuzzle(coach: Coach, number: number): Promise<Puzzle> {
  const { position, obvious } = await coach.trap(number);
  const variant = VARIANTS.yahtzee;
  const played = describeAdvice(obvious, variant);
  return { id: trapId(number), rules: "forced", variant, position, played };
}

/** The few kinds of mistake that cost most in some games, the costliest first. */
export function costliestHabits(studies: readonly GameMistakes[]): HabitCost[] {
  const all = studies.flatMap(({ habits }) => habits);
  const variants = studies.map(({ variant }) => variant ?? VARIANTS.yahtzee);
  return [...new Set(all.map(({ habit }) => habit))]
    .map((habit) => {
      const own = all.filter((mistake) => mistake.habit === habit);
      const perGame = own.reduce((sum, { lost }) => sum + lost, 0) / studies.length;
      return { habit, title: habitTitle(habit, variants), times: own.length, perGame };
    })
    .sort((a, b) => b.perGame - a.perGame)
    .slice(0, HABITS_SHOWN);
}

/** A game's last move can be taken back and played differently, which makes its record longer. */
function keyOf({ id, length }: GameSummary): string {
  return `${id} ${length}`;
}

function idOf(game: VariantGame, player: number, { round, rollsLeft }: Decision<BoxId>): string {
  return `${game.header.meta.id} ${player} ${round} ${rollsLeft}`;
}

interface Reviewed {
  readonly game: VariantGame;
  readonly decisionsOf: (player: number) => readonly Decision<BoxId>[];
}

async function review(
  { coach, store }: PracticeSources,
  summary: GameSummary,
  listing: Listing,
): Promise<Reviewed | undefined> {
  // A damaged game is passed over here, since the history names it.
  const game = (await openGame(store, summary.id).catch(() => undefined))?.game;
  if (game?.kind !== "yahtzee" || !game.isOver || game.isGivenUp) return undefined;
  const target = await soloTarget(
    { list: async () => listing, read: (id) => store.read(id) },
    game,
  );
  const { players } = await coach.review(game, { target });
  return { game, decisionsOf: (player) => players[player]?.decisions ?? [] };
}

async function studyGame(
  sources: PracticeSources,
  summary: GameSummary,
  listing: Listing,
): Promise<Study[]> {
  const reviewed = await review(sources, summary, listing);
  if (!reviewed) return [];
  const { game, decisionsOf } = reviewed;
  const { variant } = game.state;
  const studyOf = async (player: number): Promise<Study> => {
    // Practice asks for the best average, so a move must have been a fault by that measure too.
    const faults = decisionsOf(player)
      .filter((decision) => isFault(decision) && isFault({ lost: decision.lost }))
      .sort((a, b) => b.lost - a.lost);
    const all = await Promise.all(faults.map((one) => puzzleOf(sources.coach, game, player, one)));
    return {
      game: keyOf(summary),
      player,
      ...(!standardRulesOf(variant) && { variant }),
      habits: all.map(({ habit, lost }) => ({ habit, lost })),
      // The worst of each kind is kept too, so that every habit has something to practise.
      puzzles: all.filter(
        ({ habit }, rank) =>
          rank < PUZZLES_A_GAME || rank === all.findIndex((one) => one.habit === habit),
      ),
    };
  };
  return Promise.all(peopleOf(summary).map(({ player }) => studyOf(player)));
}

async function puzzleOf(
  coach: Coach,
  game: VariantGame,
  player: number,
  decision: Decision<BoxId>,
): Promise<StoredPuzzle & { habit: Habit; lost: number }> {
  const { variant, rules } = game.state;
  const { dice, rollsLeft, card, chosen, lost } = decision;
  return {
    id: idOf(game, player, decision),
    rules,
    position: { dice, rollsLeft, ...card },
    played: describeAdvice(chosen, variant),
    lost,
    habit: habitOf(...(await movesOf(coach, decision, variant)), card.boxes, variant),
  };
}

/** The chosen move and the best one. The solver says what two keeps play for, if that may be a straight. */
async function movesOf(
  coach: Coach,
  { dice, rollsLeft, card, chosen, best }: Decision<BoxId>,
  variant: Variant,
): Promise<[Move, Move]> {
  const scoring = scoringOf(variant);
  const hasStraight = scoring.nextBoxes(card.boxes).some((id) => isStraight(scoring.box(id)));
  if (!hasStraight || !("keep" in chosen && "keep" in best)) return [chosen, best];
  const options = await coach.explain({ dice, rollsLeft, ...card }, variant);
  const explained = (move: typeof best): Move =>
    options.find((one) => "keep" in one && one.keep.join() === move.keep.join()) ?? move;
  return [explained(chosen), explained(best)];
}
