import type {
  Aim,
  Drawback,
  Explained,
  ExplainedKeep,
  ExplainedScore,
  Result,
} from "@rattlecup/engine/solver";
import { type Boxes, type BoxId, faceOf, type Scoring } from "@rattlecup/engine/yahtzee";
import { count } from "../text/words.ts";
import { extraName } from "../variants/names.ts";
import { percent, percentBetween, tenths } from "./words.ts";

/** The card, and the move that the others are compared with. */
export interface Situation {
  readonly boxes: Boxes<BoxId>;
  readonly scoring: Scoring;
  /** The move to recommend. */
  readonly best: Explained<BoxId>;
  /** Whether that is the one with the best chance of a goal, and not with the highest average. */
  readonly isForGoal: boolean;
}

/**
 * Words the solver's reasons for an option, and adds no judgement of its own. Only a move that is as
 * good as the best gives the odds of what it plays for, so that no worse move can sound better.
 */
export function reasonFor(option: Explained<BoxId>, situation: Situation): string {
  const { drawback } = option;
  const sentences =
    "keep" in option
      ? [
          describeAim(option, situation),
          drawback ? describeDrawback(drawback, situation) : describeSafety(option, situation),
        ]
      : [
          describeScore(option, situation),
          drawback ? describeDrawback(drawback, situation) : describeBoxChoice(option, situation),
        ];
  return sentences.filter(Boolean).join(" ");
}

/** "40 in Large Straight", "24 or more in Sixes", "an extra Yahtzee" */
export function describeResult(
  { category, points, isExtra }: Result<BoxId>,
  scoring: Scoring,
): string {
  if (isExtra) return `an extra ${extraName(scoring.variant)}`;
  return `${atLeast(points, category, scoring)} in ${scoring.box(category).name}`;
}

function describeAim(
  { aims: [aim], drawback, chance }: ExplainedKeep<BoxId>,
  situation: Situation,
): string | undefined {
  const { scoring, best, isForGoal } = situation;
  if (!aim) return isForGoal && chance === 0 ? undefined : "The turn will end with a 0.";
  const target = targetOf(aim, scoring);
  if (drawback)
    return "keep" in best && best.aims[0] && targetOf(best.aims[0], scoring) === target
      ? undefined
      : `Plays for ${target}.`;
  if (aim.isExtra)
    return `Plays for ${target} and its ${scoring.extraBonus(situation.boxes)}: ${percent(aim.chance)}.`;
  const odds = `${percent(aim.chance)} to score ${atLeast(aim.points, aim.category, scoring)} there`;
  const earned = bonusEarned(aim.category, aim.points, situation);
  return `Plays for ${target}: ${odds}${earned > 0 ? `, which earns the bonus of ${earned}` : ""}.`;
}

function describeSafety(
  { safe }: ExplainedKeep<BoxId>,
  { scoring }: Situation,
): string | undefined {
  return safe && `${scoring.box(safe).name} is already safe.`;
}

function describeDrawback(drawback: Drawback<BoxId>, { scoring }: Situation): string {
  if (drawback.type === "risks")
    return `It ends up worse than scoring now ${percent(drawback.chance)} of the time.`;
  const { chance, bestChance } = drawback;
  const show = percentBetween(chance, bestChance);
  const figures = `${show(chance)} against ${show(bestChance)}`;
  if (drawback.type === "misses") {
    const result = describeResult(drawback.result, scoring);
    return chance === 0
      ? `It gives up the chance of ${result}: ${percent(bestChance)}.`
      : `It gets ${result} less often: ${figures}.`;
  }
  const { category, points } = drawback;
  const isLeast = scoring.possiblePoints(category)[0] === points;
  const result = `${points}${isLeast ? "" : " or less"} in ${scoring.box(category).name}`;
  return `It has to settle for ${result} more often: ${figures}.`;
}

function describeScore(
  { score, points, bonus }: ExplainedScore<BoxId>,
  situation: Situation,
): string | undefined {
  const { boxes, scoring } = situation;
  const [before, after] = [boxes, { ...boxes, [score]: points }].map((boxes) =>
    scoring.totals({ boxes }),
  );
  const isLost =
    before?.upperBonusInReach && !after?.upperBonusInReach && scoring.openBoxes(boxes).length > 1;
  if (points + bonus === 0) return isLost ? "It puts the bonus out of reach." : undefined;
  const sure = `A sure ${points + bonus}`;
  const earned = bonusEarned(score, points, situation);
  if (earned > 0) return `${sure}, which earns the bonus of ${earned}.`;
  if (isLost) return `${sure}, which puts the bonus out of reach.`;
  const needed = faceOf(score) && after?.upperBonusInReach ? after.upperNeeded : 0;
  return needed > 0 ? `${sure}, and the bonus then needs ${needed} more.` : `${sure}.`;
}

/** How a box compares with the best one, or else what it would be good for in a later turn. */
function describeBoxChoice(
  option: ExplainedScore<BoxId>,
  situation: Situation,
): string | undefined {
  const { best, isForGoal, boxes, scoring } = situation;
  if (scoring.openBoxes(boxes).length === 1) return "It is the last open box.";
  if (option !== best && "score" in best && !isForGoal) {
    const gained = ({ score, points, bonus }: ExplainedScore<BoxId>): number =>
      points + bonus + bonusEarned(score, points, situation);
    const now = gained(option) - gained(best);
    const later = option.expected - best.expected - now;
    if (now < 0 && now <= later) return `That is ${count(-now, "point")} less now.`;
    if (later < 0) return `It leaves a card that is worth ${tenths(-later)} less in later turns.`;
  }
  if (isForGoal && option.points > 0) return undefined;
  const { points, chance } = option.wholeTurn;
  const isAllOrNothing = scoring.possiblePoints(option.score).length === 2;
  const worth = isAllOrNothing
    ? `fill it ${percent(chance)} of the time`
    : `average ${tenths(points)}`;
  return `A later turn spent on this box would ${worth}.`;
}

function targetOf({ category, isExtra }: Aim<BoxId>, scoring: Scoring): string {
  return isExtra ? `an extra ${extraName(scoring.variant)}` : scoring.box(category).name;
}

function atLeast(points: number, id: BoxId, scoring: Scoring): string {
  return scoring.possiblePoints(id).at(-1) === points ? `${points}` : `${points} or more`;
}

function bonusEarned(id: BoxId, points: number, { boxes, scoring }: Situation): number {
  return (
    scoring.totals({ boxes: { ...boxes, [id]: points } }).upperBonus -
    scoring.totals({ boxes }).upperBonus
  );
}
