import { type Explained, moveFromAdvice, type Position } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import { scoringOf } from "@rattlecup/engine/yahtzee";
import { describeChances, describeGoal, type GoalFacts, outrightChance } from "./goal-words.ts";
import { reasonFor } from "./reasons.ts";
import { describeAdvice, describeCost, percentBetween } from "./words.ts";

/** One move of a hint, ready to show. */
export interface HintLine {
  readonly advice: Explained<BoxId>;
  /** "Keep 6 6 6" */
  readonly move: string;
  /** The expected points that it gives away, beside the move with the highest average. */
  readonly cost: number;
  /** "best" or "costs 1.3 points". Where a goal is at stake, it gives the chance of that. */
  readonly verdict: string;
  /** "Plays for Sixes: 43% to score 24 or more there." */
  readonly reason: string;
  /** The positions of the dice to hold, if the move is a roll. */
  readonly hold?: readonly number[];
  /** The box to fill, if the move scores. */
  readonly box?: BoxId;
}

/** The coach's answer to "what should I do?". */
export interface Hint {
  readonly best: HintLine;
  /** The few moves worth comparing, best first. The best box is always one of them. */
  readonly lines: readonly HintLine[];
  /** Every other move, best first. */
  readonly others: readonly HintLine[];
  /** "From here, perfect play averages 255.", or what the goal still takes. */
  readonly outlook: string;
  /** Whether the moves are ranked by their chance of a goal, and not by their average. */
  readonly isForGoal: boolean;
}

/** What the coach was asked. */
export interface HintContext {
  readonly position: Position<BoxId>;
  readonly variant: Variant;
}

const LINES_SHOWN = 3;
const VERDICT_DECIMALS = 1;

/** All the options of a position in words, best first. A goal decides the order only if it is at stake. */
export function hintLines(
  options: readonly Explained<BoxId>[],
  { position, variant }: HintContext,
): HintLine[] {
  const isForGoal = options.some(({ isAtStake }) => isAtStake);
  const hasChances = options.some(({ chance }) => chance !== undefined);
  const ranked =
    hasChances && !isForGoal ? options.toSorted((a, b) => b.expected - a.expected) : options;
  const [best] = ranked;
  if (!best) throw new RangeError("A hint needs at least one option.");
  const situation = { boxes: position.boxes ?? {}, scoring: scoringOf(variant), best, isForGoal };
  const highest = Math.max(...options.map(({ expected }) => expected));
  const next = ranked.find((option) => outrightChance(option) < outrightChance(best)) ?? best;
  const show = percentBetween(outrightChance(best), outrightChance(next), VERDICT_DECIMALS);
  return ranked.map((advice) => {
    const cost = highest - advice.expected;
    const move = moveFromAdvice(advice);
    const byAverage = advice === best ? "best" : describeCost(cost);
    return {
      advice,
      move: describeAdvice(advice, variant),
      cost,
      verdict: isForGoal ? describeChances(advice, show) : byAverage,
      reason: reasonFor(advice, situation),
      ...(move.type === "roll" ? { hold: move.keep } : { box: move.category }),
    };
  });
}

/** Makes a hint of a position's options. */
export function hintOf(
  options: readonly Explained<BoxId>[],
  context: HintContext,
  facts?: GoalFacts,
): Hint {
  const all = hintLines(options, context);
  const [best] = all as [HintLine];
  const musts = [best, all.find(({ cost }) => cost === 0), all.find(({ box }) => box)];
  const shown = [...new Set([...musts, ...all])].filter(Boolean).slice(0, LINES_SHOWN);
  const { boxes = {}, yahtzeeBonus } = context.position;
  return {
    best,
    lines: all.filter((line) => shown.includes(line)),
    others: all.filter((line) => !shown.includes(line)),
    outlook: facts
      ? describeGoal({ boxes, yahtzeeBonus }, best.advice, facts, scoringOf(context.variant))
      : `From here, perfect play averages ${Math.round(best.advice.expected)}.`,
    isForGoal: best.advice.isAtStake ?? false,
  };
}

/** A whole hint in sentences, which also suit a screen reader. */
export function describeHint({ lines, outlook }: Hint): string {
  return [
    ...lines.map(({ move, verdict, reason }) => `${move}: ${verdict}. ${reason}`),
    outlook,
  ].join(" ");
}
