import { itemAt } from "../lists.ts";
import type { BotLevel } from "../record/players.ts";
import { countOf } from "../yahtzee/points.ts";
import type { YahtzeeMove } from "../yahtzee/rules.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import type { Advice, KeepAdvice, ScoreAdvice } from "./advice.ts";
import { moveFromAdvice } from "./move-from-advice.ts";

type Faces = readonly number[];

/** How a computer player thinks. Its mistakes are a person's habits, and none of them is random. */
export interface Style {
  /** How much later turns count. Short sight spends Chance early and neglects the upper bonus. */
  readonly lookahead: number;
  /** The points that another roll must promise before it gives up a score in hand. */
  readonly caution: number;
  /** Whether keeping these faces of the dice occurs to it. */
  readonly considers: (keep: Faces, dice: Faces) => boolean;
}

/** Each level's style, tuned to its average score in Yahtzee. The champion's holds until it plays to win. */
export const STYLES: Readonly<Record<BotLevel, Style>> = {
  easy: { lookahead: 0, caution: 6, considers: isCommonestFace },
  medium: { lookahead: 0.01, caution: 0.25, considers: isObviousKeep },
  expert: { lookahead: 1, caution: 0, considers: () => true },
  champion: { lookahead: 1, caution: 0, considers: () => true },
};

/** The move that a style picks from options that were ranked with its lookahead. */
export function pickMove(
  style: Style,
  options: readonly Advice<BoxId>[],
  dice: Faces,
): YahtzeeMove<BoxId> {
  const box = itemAt(
    options.filter((option): option is ScoreAdvice<BoxId> => "score" in option),
    0,
  );
  const keep = options.find(
    (option): option is KeepAdvice => "keep" in option && style.considers(option.keep, dice),
  );
  const caution = box.points > 0 ? style.caution : 0;
  const isWorthRolling =
    keep && options.indexOf(keep) < options.indexOf(box) && keep.expected - caution >= box.expected;
  return moveFromAdvice(isWorthRolling ? keep : box);
}

/** All the dice of the face that shows most often, or of the highest such face. */
function isCommonestFace(keep: Faces, dice: Faces): boolean {
  const weight = (face: number): number => countOf(dice, face) * 10 + face;
  const heaviest = Math.max(...dice.map(weight));
  return keep.length > 0 && isWholeFaces(keep, dice) && keep.every((f) => weight(f) === heaviest);
}

/** Nothing, one face, two pairs or a run. It overlooks gaps in straights, and spare high dice. */
function isObviousKeep(keep: Faces, dice: Faces): boolean {
  const isRun = keep.length >= 3 && keep.every((face, index) => face - index === keep[0]);
  const isMatching = keep.length === 1 || keep.every((face) => countOf(keep, face) > 1);
  return isRun || (isMatching && isWholeFaces(keep, dice));
}

function isWholeFaces(keep: Faces, dice: Faces): boolean {
  return keep.every((face) => countOf(keep, face) === countOf(dice, face));
}
