import type { Refusal } from "@rattlecup/engine";
import type { ScorepadMove, ScorepadState, VariantPadGame } from "@rattlecup/engine/scorepad";
import { type BoxId, DICE_COUNT, isYahtzee, scoringOf } from "@rattlecup/engine/yahtzee";
import type { Match } from "../../match/match.ts";
import { Observable } from "../../match/observable.ts";
import { extraYahtzeeForm, formFor, type PadDraft } from "./draft.ts";
import { undoneMoves } from "./redo.ts";

/** The part of a draft that any move, made here or elsewhere, wipes. The match keeps the faces. */
interface Steps extends Omit<PadDraft, "dice" | "options" | "undone"> {
  readonly state?: ScorepadState<BoxId>;
}

const NO_STEP = { selected: undefined, form: undefined, extra: undefined, refusal: undefined };

/** Turns taps or keys into a score pad's moves. Its members are bound. */
export class Pad {
  readonly #match: Match<VariantPadGame>;
  readonly #steps = new Observable<Steps>({});
  /** React wants the same draft for as long as what it was made from is the same. */
  #latest: { readonly from: readonly unknown[]; readonly draft: PadDraft } | undefined;

  constructor(match: Match<VariantPadGame>) {
    this.#match = match;
  }

  readonly getDraft = (): PadDraft => {
    const from = [this.#state, this.#match.getView().held, this.#steps.get()];
    if (!this.#latest?.from.every((part, index) => part === from[index])) {
      this.#latest = { from, draft: this.#draftNow() };
    }
    return this.#latest.draft;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [this.#steps.subscribe(listener), this.#match.subscribe(listener)];
    return () => {
      for (const stop of stops) stop();
    };
  };

  /** Adds a face to the dice, unless all five are there. */
  readonly enterFace = (face: number): void => {
    const { dice } = this.getDraft();
    if (dice.length < DICE_COUNT) this.#setDice([...dice, face]);
  };

  /** Takes back the face that was entered last. */
  readonly eraseFace = (): void => this.#setDice(this.getDraft().dice.slice(0, -1));

  /** Erases all but the dice at these positions, so that only the rerolled ones need entering. */
  readonly keep = (positions: readonly number[]): void =>
    this.#setDice(this.getDraft().dice.filter((_, position) => positions.includes(position)));

  /** Whether {@link Pad.pickBox} has anything to do with a box. */
  readonly canPick = (category: BoxId, player: number): boolean =>
    !this.#match.getView().game.isGivenUp &&
    (this.#isFilled(category, player) || (player === this.#state.player && this.#isNext(category)));

  /** Selects a box, if the entered dice can go in it. */
  readonly select = (category: BoxId | undefined): void => {
    this.#show({ selected: category && this.#isOption(category) ? category : undefined });
  };

  /** A tap on a box. As in the game, a box for the entered dice takes one to select and one to fill. */
  readonly tapBox = (category: BoxId, player: number): void => {
    const isFirstTap = player === this.#state.player && this.getDraft().selected !== category;
    if (isFirstTap && this.#isOption(category)) this.select(category);
    else this.pickBox(category, player);
  };

  /** Scores five entered dice in a box, or else asks for its points or their correction. */
  readonly pickBox = (category: BoxId, player: number): void => {
    const { dice } = this.getDraft();
    if (!this.canPick(category, player)) {
      // The engine refuses any points for a box whose turn has not come, and says which is next.
      if (player === this.#state.player) this.#report(whyRefused(this.#match, category));
      return;
    }
    if (this.#isFilled(category, player)) {
      const form = formFor(this.#state, category, { player, box: category });
      this.#show(form.offersExtra && isYahtzee(dice) ? { extra: "box" } : { form });
    } else if (dice.length === DICE_COUNT) this.#play({ type: "score", category, dice });
    else this.#show({ form: formFor(this.#state, category) });
  };

  /** Begins to enter an extra Yahtzee for the player to move. */
  readonly startExtra = (): void => {
    const { isOver, player, variant } = this.#state;
    const { fiveAlikeBox: box, extraName } = scoringOf(variant);
    if (isOver) return;
    if (!box) this.#show({ refusal: "On this card, five alike are entered like any other roll." });
    else if (!this.#isFilled(box.id, player))
      this.#show({
        refusal: `The first ${extraName} goes in the ${extraName} box. Any after that are extra.`,
      });
    else this.#show({ extra: isYahtzee(this.getDraft().dice) ? "box" : "face" });
  };

  /** Answers which face an extra Yahtzee showed. {@link Pad.pickBox} then writes it down. */
  readonly enterFiveAlike = (face: number): void => {
    this.#match.setHeld(Array(DICE_COUNT).fill(face));
    this.#show({ extra: "box" });
  };

  /** Opens the correction of the Yahtzee box, for someone who had not rolled another after all. */
  readonly correctYahtzee = (): void => {
    const { player, variant } = this.#state;
    const box = scoringOf(variant).fiveAlikeBox?.id;
    if (box) this.#show({ form: formFor(this.#state, box, { player, box }) });
  };

  /** Makes the open correction go in another box. */
  readonly moveTo = (category: BoxId): void => {
    const replacing = this.getDraft().form?.replacing;
    if (replacing) this.#show({ form: formFor(this.#state, category, replacing) });
  };

  /** Writes points in the open form's box, first asking about an extra Yahtzee if need be. */
  readonly enterPoints = (points: number, extraYahtzee?: boolean): void => {
    const { form } = this.getDraft();
    if (!form) return;
    const { category, player, replacing, offersExtra } = form;
    // Someone who writes 50 over 50 is telling of a second Yahtzee.
    if (offersExtra && points > 0 && points === this.#state.cards[player]?.boxes[category]) {
      this.startExtra();
      return;
    }
    const entered = { category, points, ...(extraYahtzee !== undefined && { extraYahtzee }) };
    const refusal = this.#play(
      replacing ? { type: "correct", ...replacing, ...entered } : { type: "points", ...entered },
    );
    if (refusal?.code === "extra-yahtzee-unknown")
      this.#show({ form: { ...form, asking: points } });
  };

  /** Closes the form, or the steps of an extra Yahtzee. */
  readonly closeForm = (): void => this.#show({});

  readonly undo = (): void => this.#report(this.#match.undo());

  /** Writes down again what was undone last. */
  readonly redo = (): void => {
    const move = this.getDraft().undone.at(-1);
    if (move) this.#play(move);
    else this.#show({ refusal: "There is nothing to redo." });
  };

  /** Whether there can be a hint for the entered dice. If not, the draft says why. */
  readonly mayHint = (): boolean => {
    const hasDice = this.getDraft().dice.length === DICE_COUNT;
    const refusal = hasDice
      ? this.#match.whyNoHint()?.message
      : "Enter the five dice, then ask for a hint.";
    this.#show({ refusal });
    return refusal === undefined;
  };

  get #state(): ScorepadState<BoxId> {
    return this.#match.getView().game.state;
  }

  #draftNow(): PadDraft {
    const { game, held } = this.#match.getView();
    const { cards, player, variant, isOver } = game.state;
    const dice = isOver ? [] : held;
    const options =
      dice.length === DICE_COUNT
        ? scoringOf(variant).options(cards[player]?.boxes ?? {}, dice)
        : [];
    const { state, ...steps } = this.#steps.get();
    const undone = undoneMoves(game);
    if (state === game.state) return { dice, options, undone, ...steps };
    return {
      dice,
      options,
      undone,
      form: game.isGivenUp ? undefined : extraYahtzeeForm(game.state),
    };
  }

  #isFilled(category: BoxId, player: number): boolean {
    return this.#state.cards[player]?.boxes[category] !== undefined;
  }

  #isNext(category: BoxId): boolean {
    const { cards, player, variant } = this.#state;
    return scoringOf(variant)
      .nextBoxes(cards[player]?.boxes ?? {})
      .includes(category);
  }

  #isOption(category: BoxId): boolean {
    return this.getDraft().options.some((option) => option.category === category);
  }

  #setDice(dice: readonly number[]): void {
    this.#match.setHeld(dice);
    this.#show({});
  }

  #play(move: ScorepadMove<BoxId>): Refusal | undefined {
    const refusal = this.#match.play(move);
    this.#report(refusal);
    return refusal;
  }

  #report(refusal: Refusal | undefined): void {
    if (refusal) this.#show({ form: this.getDraft().form, refusal: refusal.message });
    else this.#steps.update({ state: undefined });
  }

  #show(steps: Steps): void {
    this.#steps.update({ ...NO_STEP, ...steps, state: this.#state });
  }
}

function whyRefused(match: Match<VariantPadGame>, category: BoxId): Refusal | undefined {
  const outcome = match.getView().game.play({ type: "points", category, points: 0 });
  return outcome.ok ? undefined : outcome.refusal;
}
