import {
  boxesInDoubt,
  type FilledPlace,
  type PointChoice,
  pointChoices,
  type ScorepadMove,
  type ScorepadState,
} from "@rattlecup/engine/scorepad";
import { type BoxId, type BoxOption, scoringOf } from "@rattlecup/engine/yahtzee";

/** A box whose points are being entered or corrected. */
export interface PointsForm {
  readonly player: number;
  readonly category: BoxId;
  /** The filled box that a correction replaces. */
  readonly replacing?: FilledPlace<BoxId>;
  /** The values that the box can take. */
  readonly choices: readonly PointChoice[];
  /** The boxes that a correction can go in: its own, and the open ones. */
  readonly places: readonly BoxId[];
  /** Points that wait for the answer to "was it an extra Yahtzee?". */
  readonly asking?: number;
  /** Whether the pad itself asks, about an earlier turn, because the Yahtzee box was corrected. */
  readonly isInDoubt?: boolean;
  /** Whether it is the filled Yahtzee box of the player to move, who may have rolled another. */
  readonly offersExtra?: boolean;
}

/** What has been entered of a turn, but not yet written down. */
export interface PadDraft {
  readonly dice: readonly number[];
  /** What the dice would score, once all five are entered. */
  readonly options: readonly BoxOption<BoxId>[];
  /** The box that a second tap would put the dice in. */
  readonly selected?: BoxId;
  readonly form?: PointsForm;
  /** While an extra Yahtzee is being entered: whether its face is asked for, or its box. */
  readonly extra?: "face" | "box";
  /** The moves that were undone, with the one that Redo would bring back last. */
  readonly undone: readonly ScorepadMove<BoxId>[];
  /** Why the last thing tried was refused. */
  readonly refusal?: string;
}

/** The form for an open box of the player to move, or for a box that replaces a filled one. */
export function formFor(
  state: ScorepadState<BoxId>,
  category: BoxId,
  replacing?: FilledPlace<BoxId>,
): PointsForm {
  const choicesIn = (box: BoxId): PointChoice[] => pointChoices(state, box, replacing);
  const { boxes, fiveAlikeBox } = scoringOf(state.variant);
  const places = replacing
    ? boxes.map(({ id }) => id).filter((box) => choicesIn(box).length > 0)
    : [category];
  const player = replacing?.player ?? state.player;
  const offersExtra =
    replacing !== undefined &&
    replacing.box === fiveAlikeBox?.id &&
    player === state.player &&
    !state.isOver;
  return { player, category, replacing, choices: choicesIn(category), places, offersExtra };
}

/** The question about the first box that may be owed an extra Yahtzee's bonus, if there is one. */
export function extraYahtzeeForm(state: ScorepadState<BoxId>): PointsForm | undefined {
  const [place] = boxesInDoubt(state);
  const asking = place && state.cards[place.player]?.boxes[place.box];
  return place && { ...formFor(state, place.box, place), asking, isInDoubt: true };
}
