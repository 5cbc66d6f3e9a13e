import { type Explained, type Goal, moveFromAdvice, type Position } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import { scoringOf } from "@rattlecup/engine/yahtzee";
import { describeGoal } from "./goal-words.ts";
import { reasonFor } from "./reasons.ts";
import { describeAdvice, describeCost, percentBetween } from "./words.ts";

/** One move of a hint, ready to show. */
export interface HintLine {
  readonly advice: Explained<BoxId>;
  /** "Keep 6 6 6" */
  readonly move: string;
  /** The expected points that it gives away, beside the move with the highest average. */
  readonly cost: number;
  /** "best" or "costs 1.3 points". Where a goal changes the best move, it gives the chance of that. */
  readonly verdict: string;
  /** "Go for sixes: 52% to get four or more, which leaves you 6 ahead for the bonus." */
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
  /** Whether the goal calls for another move than the highest average does. */
  readonly isForGoal: boolean;
}

/** What the coach was asked. */
export interface HintContext {
  readonly position: Position<BoxId>;
  readonly variant: Variant;
  readonly goal?: Goal<BoxId>;
}

const LINES_SHOWN = 3;

/** All the options of a position in words, in the order given. */
export function hintLines(
  options: readonly Explained<BoxId>[],
  { position, variant }: HintContext,
): HintLine[] {
  const highest = Math.max(...options.map(({ expected }) => expected));
  return options.map((advice, rank) => {
    const cost = highest - advice.expected;
    const move = moveFromAdvice(advice);
    return {
      advice,
      move: describeAdvice(advice, variant),
      cost,
      verdict: rank === 0 && cost < 0.05 ? "best" : describeCost(cost),
      reason: reasonFor(advice, options, {
        boxes: position.boxes ?? {},
        scoring: scoringOf(variant),
      }),
      ...(move.type === "roll" ? { hold: move.keep } : { box: move.category }),
    };
  });
}

/** Makes a hint of a position's options. A goal changes their order only where it clearly matters. */
export function hintOf(
  options: readonly Explained<BoxId>[],
  { position, variant, goal }: HintContext,
): Hint {
  const isForGoal = options.some(({ isLikelier }) => isLikelier);
  const ranked = goal && !isForGoal ? options.toSorted((a, b) => b.expected - a.expected) : options;
  const lines = hintLines(ranked, { position, variant });
  const all = isForGoal ? withChanceVerdicts(lines) : lines;
  const [best] = all;
  if (!best) throw new RangeError("A hint needs at least one option.");
  const musts = [best, all.find(({ cost }) => cost === 0), all.find(({ box }) => box)];
  const shown = [...new Set([...musts, ...all])].filter(Boolean).slice(0, LINES_SHOWN);
  const { boxes = {}, yahtzeeBonus } = position;
  return {
    best,
    lines: all.filter((line) => shown.includes(line)),
    others: all.filter((line) => !shown.includes(line)),
    outlook: goal
      ? describeGoal({ boxes, yahtzeeBonus }, goal, best.advice.chance ?? 0, variant)
      : `From here, perfect play averages ${Math.round(best.advice.expected)}.`,
    isForGoal,
  };
}

function withChanceVerdicts(lines: readonly HintLine[]): HintLine[] {
  const chanceOf = (line: HintLine | undefined): number => line?.advice.chance ?? 0;
  const usual = lines.find(({ cost }) => cost === 0);
  const show = percentBetween(chanceOf(lines[0]), chanceOf(usual));
  return lines.map((line, rank) => {
    const label = rank === 0 ? "best chance" : line === usual ? "best average" : "chance";
    return { ...line, verdict: `${label}: ${show(chanceOf(line))}` };
  });
}

/** A whole hint in sentences, which also suit a screen reader. */
export function describeHint({ lines, outlook }: Hint): string {
  return [
    ...lines.map(({ move, verdict, reason }) => `${move}: ${verdict}. ${reason}`),
    outlook,
  ].join(" ");
}
