import type { Advice } from "@rattlecup/engine/solver";
import { moveFromAdvice } from "@rattlecup/engine/solver";
import type { Category, YahtzeeState } from "@rattlecup/engine/yahtzee";
import type { Coach } from "./coach.ts";
import { describeAdvice, describeCost } from "./words.ts";

/** One move of a hint, ready to show. */
export interface HintLine {
  readonly advice: Advice;
  /** "Keep 6 6 6" */
  readonly move: string;
  /** The expected points that it gives away, beside the best move. */
  readonly cost: number;
  /** "best", "just as good" or "costs 1.3 points". */
  readonly verdict: string;
  /** The positions of the dice to hold, if the move is a roll. */
  readonly hold?: readonly number[];
  /** The box to fill, if the move scores. */
  readonly box?: Category;
}

/** The coach's answer to "what should I do?". */
export interface Hint {
  readonly best: HintLine;
  readonly runnersUp: readonly HintLine[];
  /** "From here, perfect play averages 255." */
  readonly outlook: string;
}

const RUNNERS_UP = 2;

/** What to say to someone who wants a hint before rolling. */
export const ROLL_FIRST = "Roll first: there is nothing to choose yet.";

/** All the options of a position, best first, in words. */
export function hintLines(options: readonly Advice[]): HintLine[] {
  return options.map((advice, rank) => {
    const cost = Math.max(0, (options[0]?.expected ?? 0) - advice.expected);
    const move = moveFromAdvice(advice);
    return {
      advice,
      move: describeAdvice(advice),
      cost,
      verdict: rank === 0 ? "best" : describeCost(cost),
      ...(move.type === "roll" ? { hold: move.keep } : { box: move.category }),
    };
  });
}

/** The best of a position's options and the runners-up. */
export function hintOf(options: readonly Advice[], runnersUp: number = RUNNERS_UP): Hint {
  const [best, ...others] = hintLines(options);
  if (!best) throw new RangeError("A hint needs at least one option.");
  const outlook = `From here, perfect play averages ${Math.round(best.advice.expected)}.`;
  return { best, runnersUp: others.slice(0, runnersUp), outlook };
}

/** The hint for the player whose turn it is. Before a turn's first roll it rejects. */
export async function askForHint(
  coach: Coach,
  state: Pick<YahtzeeState, "dice" | "rollsLeft" | "cards" | "player" | "rules">,
): Promise<Hint> {
  const { dice, rollsLeft, cards, player, rules } = state;
  if (dice.length === 0) throw new Error(ROLL_FIRST);
  return hintOf(await coach.advise({ dice, rollsLeft, ...cards[player] }, rules));
}

/** A whole hint in sentences, which also suit a screen reader. */
export function describeHint({ best, runnersUp }: Hint): string {
  const others = runnersUp.map(({ move, verdict }) => `${move}: ${verdict}.`);
  return [`Best: ${best.move}.`, ...others].join(" ");
}
