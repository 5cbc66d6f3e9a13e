import type { Refusal } from "@rattlecup/engine";
import {
  type FilledPlace,
  type PointChoice,
  pointChoices,
  type ScorepadGame,
  type ScorepadMove,
  type ScorepadState,
} from "@rattlecup/engine/scorepad";
import {
  type BoxOption,
  boxOptions,
  CATEGORIES,
  type Category,
  DICE_COUNT,
} from "@rattlecup/engine/yahtzee";
import type { Match } from "../../match/match.ts";
import { Observable } from "../../match/observable.ts";

/** A box whose points are being entered or corrected. */
export interface PointsForm {
  readonly player: number;
  readonly category: Category;
  /** The filled box that a correction replaces. */
  readonly replacing?: FilledPlace;
  /** The values that the box can take. */
  readonly choices: readonly PointChoice[];
  /** The boxes that a correction can go in: its own, and the open ones. */
  readonly places: readonly Category[];
  /** Points that wait for the answer to "was it an extra Yahtzee?". */
  readonly asking?: number;
}

/** What has been entered of a turn, but not yet written down. */
export interface PadDraft {
  readonly dice: readonly number[];
  /** What the dice would score, once all five are entered. */
  readonly options: readonly BoxOption[];
  readonly form?: PointsForm;
  /** Why the last thing tried was refused. */
  readonly refusal?: string;
}

const BLANK: PadDraft = { dice: [], options: [], form: undefined, refusal: undefined };

/** Turns taps or keys into a score pad's moves. Its members are bound. */
export class Pad {
  readonly #match: Match<ScorepadGame>;
  readonly #draft = new Observable(BLANK);
  /** The state that the draft belongs to. Any move, made here or elsewhere, wipes it. */
  #draftFor: ScorepadState | undefined;

  constructor(match: Match<ScorepadGame>) {
    this.#match = match;
  }

  readonly getDraft = (): PadDraft => (this.#draftFor === this.#state ? this.#draft.get() : BLANK);

  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [this.#draft.subscribe(listener), this.#match.subscribe(listener)];
    return () => {
      for (const stop of stops) stop();
    };
  };

  /** Adds a face to the dice, unless all five are there. */
  readonly enterFace = (face: number): void => {
    const { dice } = this.getDraft();
    if (dice.length < DICE_COUNT && !this.#state.isOver) this.#setDice([...dice, face]);
  };

  /** Takes back the face that was entered last. */
  readonly eraseFace = (): void => this.#setDice(this.getDraft().dice.slice(0, -1));

  /** Erases all but the dice at these positions, so that only the rerolled ones need entering. */
  readonly keep = (positions: readonly number[]): void =>
    this.#setDice(this.getDraft().dice.filter((_, position) => positions.includes(position)));

  /** Whether {@link Pad.pickBox} has anything to do with a box. */
  readonly canPick = (category: Category, player: number): boolean =>
    player === this.#state.player || this.#state.cards[player]?.boxes[category] !== undefined;

  /** Scores five entered dice in a box, or else asks for its points or their correction. */
  readonly pickBox = (category: Category, player: number): void => {
    const { dice } = this.getDraft();
    if (!this.canPick(category, player)) return;
    if (this.#state.cards[player]?.boxes[category] !== undefined) {
      this.#openForm(category, { player, box: category });
    } else if (dice.length === DICE_COUNT) this.#play({ type: "score", category, dice });
    else this.#openForm(category);
  };

  /** Makes the open correction go in another box. */
  readonly moveTo = (category: Category): void => {
    const replacing = this.getDraft().form?.replacing;
    if (replacing) this.#openForm(category, replacing);
  };

  /** Writes points in the open form's box, first asking about an extra Yahtzee if need be. */
  readonly enterPoints = (points: number, extraYahtzee?: boolean): void => {
    const { form } = this.getDraft();
    if (!form) return;
    const entered = {
      category: form.category,
      points,
      ...(extraYahtzee !== undefined && { extraYahtzee }),
    };
    const refusal = this.#play(
      form.replacing
        ? { type: "correct", ...form.replacing, ...entered }
        : { type: "points", ...entered },
    );
    if (refusal?.code === "extra-yahtzee-unknown")
      this.#change({ form: { ...form, asking: points } });
  };

  readonly closeForm = (): void => this.#change({ form: undefined });

  readonly undo = (): void => this.#change({ refusal: this.#match.undo()?.message });

  /** Notes a hint for the entered dice, and says whether there can be one. */
  readonly noteHint = (): boolean => {
    const hasDice = this.getDraft().dice.length === DICE_COUNT;
    const refusal = hasDice
      ? this.#match.noteHint()?.message
      : "Enter the five dice, then ask for a hint.";
    this.#change({ refusal });
    return refusal === undefined;
  };

  get #state(): ScorepadState {
    return this.#match.getView().game.state;
  }

  #setDice(dice: readonly number[]): void {
    const { cards, player, rules } = this.#state;
    const options =
      dice.length === DICE_COUNT ? boxOptions(cards[player]?.boxes ?? {}, dice, rules) : [];
    this.#change({ dice, options });
  }

  #openForm(category: Category, replacing?: FilledPlace): void {
    const state = this.#state;
    const choicesIn = (box: Category): PointChoice[] => pointChoices(state, box, replacing);
    const places = replacing ? CATEGORIES.filter((box) => choicesIn(box).length > 0) : [category];
    const player = replacing?.player ?? state.player;
    this.#change({ form: { player, category, replacing, choices: choicesIn(category), places } });
  }

  #play(move: ScorepadMove): Refusal | undefined {
    const refusal = this.#match.play(move);
    // Wiped here too, or an undo back to the same state would bring the draft back.
    this.#change(refusal ? { refusal: refusal.message } : BLANK);
    return refusal;
  }

  #change(changes: Partial<PadDraft>): void {
    const draft = { ...this.getDraft(), refusal: undefined, ...changes };
    this.#draftFor = this.#state;
    this.#draft.update(draft);
  }
}
