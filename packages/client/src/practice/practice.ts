import { isSameName, nameKey, parseName } from "@rattlecup/engine";
import { type BoxId, DICE_COUNT, scoringOf, VARIANTS, variantKey } from "@rattlecup/engine/yahtzee";
import { randomHex } from "@rattlecup/protocol";
import { type HintLine, hintLines } from "../coach/hints.ts";
import { DEFAULT_NAME } from "../games/default-name.ts";
import { Observable } from "../match/observable.ts";
import { PRACTICE, PRACTICE_DEVICE, PRACTICE_PLAYER } from "../settings/practice.ts";
import type { Listing } from "../storage/store.ts";
import { dailyDate, daysBetween } from "../text/dates.ts";
import { quoted } from "../text/printable.ts";
import { messageOf } from "../text/words.ts";
import { shareOutEarlier } from "./earlier.ts";
import { HABITS, type Habit, habitTitle } from "./habits.ts";
import { mergeProgress } from "./merge.ts";
import {
  costliestHabits,
  GAMES_STUDIED,
  type GameMistakes,
  gamesToStudy,
  type PracticeSources,
  peopleOf,
  puzzlesIn,
  studyGames,
  trapPuzzle,
} from "./mistakes.ts";
import { progressOf } from "./person.ts";
import { pickForHabit, pickPuzzle } from "./pick.ts";
import type { Progress } from "./progress.ts";
import { afterAnswer } from "./schedule.ts";
import { verdictOn } from "./verdict.ts";
import { NO_VIEW, type PracticeView } from "./view.ts";

/** Who is to practise, and which habit alone. Both may come from an address, so they are checked. */
export interface PracticeChoice {
  readonly name?: string;
  readonly habit?: string;
}

const NOTICES = {
  damaged: "Your stored practice is damaged. It will be kept aside, and practice starts afresh.",
  "too-new":
    "Your stored practice is from a newer Rattlecup. It is left as it is, so today's answers won't be kept.",
};
const UNSAVED = "Your answers can't be saved on this device just now.";
const DEVICE_LENGTH = 16;

/** What is known of the person who is practising. */
interface Sitting {
  readonly name: string;
  /** The names in this device's games, latest first. */
  readonly players: readonly string[];
  readonly studies: readonly GameMistakes[];
  readonly asked: string[];
  habit?: Habit;
}

/** A sitting of practice: it picks positions, grades answers and keeps each person's progress. */
export class Practice {
  readonly #sources: PracticeSources;
  readonly #now: () => number;
  readonly #view = new Observable(NO_VIEW);
  #choice: PracticeChoice = {};
  #sitting: Sitting | undefined;
  /** The graded moves of the position in hand, which the view gives away only after an answer. */
  #lines: readonly HintLine[] = [];
  #loading: Promise<void> | undefined;

  constructor(sources: PracticeSources, now: () => number = Date.now) {
    this.#sources = sources;
    this.#now = now;
  }

  readonly getView = this.#view.get;
  readonly subscribe = this.#view.subscribe;

  /** Starts afresh, for the person who practised last unless another is named. It never rejects. */
  readonly start = async (choice: PracticeChoice = {}): Promise<void> => {
    while (this.#loading) await this.#loading;
    this.#choice = choice;
    this.#sitting = undefined;
    this.#view.update({ puzzle: undefined, verdict: undefined, options: [], held: [] });
    await this.next();
  };

  /** Shows the next position. It never rejects. */
  readonly next = (): Promise<void> => {
    this.#loading ??= this.#load()
      .catch((error: unknown) => ({ problem: messageOf(error) }))
      .then((changes) => {
        this.#loading = undefined;
        this.#view.update(changes);
      });
    return this.#loading;
  };

  readonly toggleHold = (position: number): void => {
    const { held, puzzle, verdict } = this.getView();
    if (verdict || !puzzle?.position.rollsLeft) return;
    this.#view.update({
      held: held.includes(position) ? held.filter((one) => one !== position) : [...held, position],
    });
  };

  /** Answers by keeping the held dice and rolling the others. It gives the reason if that is no move. */
  readonly roll = (): string | undefined => {
    const { held, puzzle } = this.getView();
    if (!puzzle) return undefined;
    if (puzzle.position.rollsLeft === 0) return "There are no rolls left. Pick a box.";
    if (held.length === DICE_COUNT) return "All five dice are held. Let one go, or pick a box.";
    const faces = puzzle.position.dice
      .filter((_, position) => held.includes(position))
      .sort()
      .join();
    this.#answer(({ advice }) => "keep" in advice && advice.keep.join() === faces);
    return undefined;
  };

  /** Answers by filling a box. */
  readonly score = (category: BoxId): void => this.#answer(({ box }) => box === category);

  #answer(isChosen: (line: HintLine) => boolean): void {
    const { puzzle, verdict: given } = this.getView();
    const [chosen, [best], sitting] = [this.#lines.find(isChosen), this.#lines, this.#sitting];
    if (!puzzle || given || !chosen || !best || !sitting) return;
    const { settings } = this.#sources;
    const { name } = sitting;
    const device = settings.get(PRACTICE_DEVICE) ?? randomHex().slice(0, DEVICE_LENGTH);
    settings.set(PRACTICE_DEVICE, device);
    settings.set(PRACTICE_PLAYER, name);
    const { isRight } = verdictOn(puzzle, chosen, best);
    const now = this.#now();
    // It is read afresh, since another tab or terminal may have been practising too.
    const progress = afterAnswer(settings.get(PRACTICE), { name, device, puzzle, isRight, now });
    const isSaved = settings.set(PRACTICE, progress);
    const unsaved = settings.stored(PRACTICE).fault === "too-new" ? NOTICES["too-new"] : UNSAVED;
    const next = progressOf(progress, name).positions.find((one) => one.puzzle.id === puzzle.id);
    this.#view.update({
      ...this.#figures(progress, sitting),
      verdict: verdictOn(puzzle, chosen, best, next && daysBetween(next.day, next.due)),
      notice: isSaved ? undefined : unsaved,
    });
  }

  async #load(): Promise<Partial<PracticeView>> {
    const { settings, coach } = this.#sources;
    const { fault } = settings.stored(PRACTICE);
    const notices = fault ? [NOTICES[fault]] : [];
    this.#sitting ??= await this.#sit(notices);
    const sitting = this.#sitting;
    const { name, studies, asked, habit } = sitting;
    const progress = settings.get(PRACTICE);
    const { traps, positions } = progressOf(progress, name);
    const today = dailyDate(this.#now());
    const from = { progress, name, today, own: studies.flatMap(puzzlesIn), asked };
    const forHabit = habit && pickForHabit(from, habit);
    if (habit && !forHabit) {
      const variants = studies.map(({ variant }) => variant ?? VARIANTS.yahtzee);
      const title = quoted(habitTitle(habit, variants));
      notices.push(`Nothing more to practise for ${title}.`);
      sitting.habit = undefined;
    }
    const puzzle = forHabit ?? pickPuzzle(from) ?? (await trapPuzzle(coach, traps));
    // If the position can't be solved, trying again goes on to another.
    asked.push(puzzle.id);
    const { position, variant } = puzzle;
    this.#lines = hintLines(await coach.explain(position, variant), { position, variant });

    // Points lost on different cards can't be added up, so the habits are those on the latest card.
    const cardOf = (study?: GameMistakes): string | undefined =>
      study?.variant && variantKey(study.variant);
    const alike = studies.filter((study) => cardOf(study) === cardOf(studies[0]));
    const last = positions.find((one) => one.puzzle.id === puzzle.id);
    return {
      ...{ puzzle, name, held: [], verdict: undefined, problem: undefined },
      ...this.#figures(progress, sitting),
      notice: notices.join(" ") || undefined,
      options: scoringOf(variant).options(position.boxes, position.dice),
      last: last && (last.isMissed ? "missed" : "right"),
      focus: sitting.habit && habitTitle(sitting.habit, [variant]),
      habits: costliestHabits(alike),
      games: alike.length,
      variantName: studies[0]?.variant?.name,
    };
  }

  /** Settles who is practising, and finds their mistakes. */
  async #sit(notices: string[]): Promise<Sitting> {
    const { settings, store } = this.#sources;
    const listing = await store.list();
    const games = gamesToStudy(listing);
    const players = games.flatMap(peopleOf).map(({ name }) => name);
    const names = namesOf(players, settings.get(PRACTICE));
    const chosen = this.#chosenName(names, notices) ?? settings.get(PRACTICE_PLAYER) ?? names[0];
    if (chosen) settings.set(PRACTICE_PLAYER, chosen);
    const name = chosen ?? DEFAULT_NAME;
    const habit = HABITS.find((habit) => habit === this.#choice.habit);
    if (this.#choice.habit && !habit)
      notices.push(`There is no habit called ${quoted(this.#choice.habit)}.`);
    await this.#shareOutEarlier(listing, players[0] ?? name);

    const isOwn = (one: { name: string }): boolean => isSameName(one.name, name);
    const own = games.filter((game) => peopleOf(game).some(isOwn)).slice(0, GAMES_STUDIED);
    const studies = (await studyGames(this.#sources, own, listing)).filter(isOwn);
    return { name, players, studies, habit, asked: [] };
  }

  #chosenName(known: readonly string[], notices: string[]): string | undefined {
    const { name } = this.#choice;
    if (!name) return undefined;
    try {
      return known.find((other) => isSameName(other, name)) ?? parseName(name);
    } catch (error) {
      notices.push(`Nobody can practise as ${quoted(name)}. ${messageOf(error)}`);
      return undefined;
    }
  }

  async #shareOutEarlier(listing: Listing, heir: string): Promise<void> {
    const { settings } = this.#sources;
    const shared = await shareOutEarlier(this.#sources, settings.get(PRACTICE), listing, heir);
    if (shared) settings.update(PRACTICE, (progress) => mergeProgress(progress, shared));
  }

  #figures(progress: Progress, { name, players }: Sitting): Partial<PracticeView> {
    const today = dailyDate(this.#now());
    const dueFor = (name: string): number =>
      progressOf(progress, name).positions.filter(({ due }) => due <= today).length;
    const { answered, right } = progressOf(progress, name);
    const people = namesOf([name, ...players], progress)
      .sort((a, b) => a.localeCompare(b))
      .map((name) => ({ name, due: dueFor(name) }));
    return { answered, right, due: dueFor(name), people };
  }
}

/** Some names and those of all who have practised, each once and as it is first spelled. */
function namesOf(names: readonly string[], { tallies, positions }: Progress): string[] {
  const found = new Map<string, string>();
  for (const name of [...names, ...[...tallies, ...positions].map(({ name }) => name)])
    if (!found.has(nameKey(name))) found.set(nameKey(name), name);
  return [...found.values()];
}
