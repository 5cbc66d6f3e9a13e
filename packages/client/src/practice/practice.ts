import { isSameName, nameKey } from "@rattlecup/engine";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import {
  type BoxOption,
  DICE_COUNT,
  scoringOf,
  VARIANTS,
  variantKey,
} from "@rattlecup/engine/yahtzee";
import type { Coach } from "../coach/coach.ts";
import { type HintLine, hintLines } from "../coach/hints.ts";
import { describeAdvice } from "../coach/words.ts";
import { Observable } from "../match/observable.ts";
import { PRACTICE } from "../settings/practice.ts";
import type { Settings } from "../settings/settings.ts";
import type { GameReader } from "../storage/store.ts";
import { messageOf } from "../text/words.ts";
import {
  costliestHabits,
  findMistakes,
  type GameMistakes,
  type HabitCost,
  type Puzzle,
  puzzlesIn,
} from "./mistakes.ts";
import { afterAnswer, NO_PROGRESS, nextId, type Progress, trapNumber } from "./progress.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

/** Everything that a practice screen draws. */
export interface PracticeView {
  /** Missing until the first position is ready. */
  readonly puzzle?: Puzzle;
  readonly options: readonly BoxOption<BoxId>[];
  readonly held: readonly number[];
  /** Whether this position was missed before. */
  readonly isRepeat: boolean;
  /** Present once the position has been answered. */
  readonly verdict?: Verdict;
  readonly progress: Progress;
  /** The people whose games are on this device, and the one who is practising. */
  readonly names: readonly string[];
  readonly name?: string;
  /** That person's costliest kinds of mistake, and the number of games that they come from. */
  readonly habits: readonly HabitCost[];
  readonly games: number;
  /** The variant of those games, unless it is Yahtzee. */
  readonly variantName?: string;
  /** Why nothing could be loaded. {@link Practice.next} tries again. */
  readonly problem?: string;
  /** Trouble that practice goes on in spite of. */
  readonly notice?: string;
}

/** What practice needs of an app. */
export interface PracticeSources {
  readonly coach: Coach;
  readonly store: GameReader;
  readonly settings: Settings;
}

const NOTICES = {
  damaged: "Your stored practice is damaged. It will be kept aside, and practice starts afresh.",
  "too-new":
    "Your stored practice is from a newer Rattlecup. It is left as it is, so today's answers won't be kept.",
};
const UNSAVED = "Your answers can't be saved on this device just now.";

/** A sitting of practice: it picks positions, grades answers and keeps the progress. */
export class Practice {
  readonly #sources: PracticeSources;
  readonly #view = new Observable<PracticeView>({
    options: [],
    held: [],
    isRepeat: false,
    progress: NO_PROGRESS,
    names: [],
    habits: [],
    games: 0,
  });
  #studies: readonly GameMistakes[] | undefined;
  /** The graded moves of the position in hand, which the view gives away only after an answer. */
  #lines: readonly HintLine[] = [];
  #isLoading = false;

  constructor(sources: PracticeSources) {
    this.#sources = sources;
  }

  readonly getView = this.#view.get;
  readonly subscribe = this.#view.subscribe;

  /** Shows the next position, for the same person unless another is named. It never rejects. */
  readonly next = async (name = this.getView().name): Promise<void> => {
    if (this.#isLoading) return;
    this.#isLoading = true;
    const changes = await this.#load(name).catch((error: unknown) => ({
      problem: messageOf(error),
    }));
    this.#isLoading = false;
    this.#view.update(changes);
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
    const [chosen, [best]] = [this.#lines.find(isChosen), this.#lines];
    if (!puzzle || given || !chosen || !best) return;
    const verdict = verdictOn(puzzle, chosen, best);
    // It is read afresh, since another tab or terminal may have been practising too.
    const { settings } = this.#sources;
    const progress = afterAnswer(settings.get(PRACTICE), puzzle.id, verdict.isRight);
    const isSaved = settings.set(PRACTICE, progress);
    const isTooNew = settings.stored(PRACTICE).fault === "too-new";
    const unsaved = isTooNew ? NOTICES["too-new"] : UNSAVED;
    this.#view.update({ verdict, progress, notice: isSaved ? undefined : unsaved });
  }

  async #load(wanted: string | undefined): Promise<Partial<PracticeView>> {
    const progress = this.#sources.settings.get(PRACTICE);
    const { fault } = this.#sources.settings.stored(PRACTICE);
    const notice = this.getView().notice ?? (fault && NOTICES[fault]);
    const hasMissed = (game: string): boolean =>
      progress.missed.some(({ id }) => id.startsWith(`${game} `));
    this.#studies ??= await findMistakes(this.#sources, hasMissed);
    const names = [
      ...new Map(this.#studies.toReversed().map(({ name }) => [nameKey(name), name])).values(),
    ];
    const name = wanted ?? names.find((name) => isSameName(name, this.#studies?.[0]?.name ?? ""));
    const studies = this.#studies.filter((study) => isSameName(study.name, name ?? ""));
    const own = studies.flatMap(puzzlesIn).sort((a, b) => (b.lost ?? 0) - (a.lost ?? 0));

    const id = nextId(
      progress,
      own.map(({ id }) => id),
    );
    const puzzle = own.find((one) => one.id === id) ?? (await this.#trap(id));
    const { position, variant } = puzzle;
    this.#lines = hintLines(await this.#sources.coach.explain(position, variant), {
      position,
      variant,
    });
    // Points lost on different cards can't be added up, so the habits are those on the latest card.
    const cardOf = (study?: GameMistakes): string | undefined =>
      study?.variant && variantKey(study.variant);
    const alike = studies.filter((study) => cardOf(study) === cardOf(studies[0]));
    return {
      ...{ puzzle, held: [], verdict: undefined, problem: undefined },
      ...{ progress, notice, names, name, habits: costliestHabits(alike), games: alike.length },
      variantName: studies[0]?.variant?.name,
      options: scoringOf(variant).options(position.boxes, position.dice),
      isRepeat: progress.missed.some((missed) => missed.id === id),
    };
  }

  async #trap(id: string): Promise<Puzzle> {
    const { position, obvious } = await this.#sources.coach.trap(trapNumber(id) ?? 0);
    const variant = VARIANTS.yahtzee;
    return { id, variant, position, played: describeAdvice(obvious, variant) };
  }
}
