import { itemAt, sum } from "../lists.ts";
import { YAHTZEE_BONUS } from "../yahtzee/card.ts";
import { CATEGORIES, UPPER_CATEGORIES } from "../yahtzee/categories.ts";
import type { JokerRule } from "../yahtzee/options.ts";
import { possiblePoints } from "../yahtzee/possible.ts";
import { FIXED_POINTS } from "../yahtzee/score.ts";
import type { Kernel } from "./kernel.ts";
import type { Payoff } from "./payoff.ts";
import {
  bonusOf,
  type CardState,
  EARNS_BONUS,
  equivalenceKey,
  FULL_CARD,
  indexOf,
  isFull,
  openIn,
  stateAfter,
} from "./states.ts";
import type { ValueFunction } from "./turn.ts";
import { TurnPlan } from "./turn-plan.ts";

/** A card, as the start of playing for a goal. `banked` is its total without the upper bonus. */
export interface Start extends CardState {
  readonly banked: number;
}

/** The best chance of the goal after each way of ending the turn at hand. */
export type Chances = (start: Start, payoff: Payoff) => ValueFunction;

/** A state that play can reach, and where its row of chances is. */
interface Row extends CardState {
  readonly number: number;
}

/** Room beyond a row's last gain for one more turn's points, and for a whole vector. */
const MARGIN = YAHTZEE_BONUS + FIXED_POINTS.yahtzee + 8;
const FLOAT_BYTES = 4;

/** The reference, and the fall-back: every state and total, one at a time, in double precision. */
export function chancesWithoutKernel(rules: JokerRule): Chances {
  return (start, payoff) => {
    const known = new Map<string, number>();
    const chanceFrom = (state: CardState, banked: number): number => {
      if (isFull(state) || banked >= payoff.certainAt) return payoff.of(banked + bonusOf(state));
      const key = `${indexOf(state.set, state.upper)} ${banked}`;
      const chance = known.get(key) ?? new TurnPlan(state.set, rules, worthAt(state, banked)).start;
      known.set(key, chance);
      return chance;
    };
    const worthAt =
      (state: CardState, banked: number): ValueFunction =>
      (box, points, bonus) =>
        chanceFrom(stateAfter(state, box, points, rules), banked + points + bonus);
    return worthAt(start, start.banked);
  };
}

/** The same in the SIMD kernel. Each call takes the kernel's memory from the one before. */
export function kernelChances(kernel: Kernel, rules: JokerRule): Chances {
  return (start, payoff) => {
    const { rows, rowAt } = statesAfter(start, rules);
    const mostGained = (set: number): number => maxPointsBetween(start.set, set);
    const needed = Math.max(
      0,
      Math.min(payoff.certainAt - start.banked, mostGained(FULL_CARD | EARNS_BONUS) + 1),
    );
    const length = needed + MARGIN;
    const address = kernel.reserve(rows.length * length * FLOAT_BYTES);
    const cells = new Float32Array(kernel.memory.buffer, address, rows.length * length);
    for (const { set, upper, number } of rowAt.values())
      kernel.setRow(set, upper, address + number * length * FLOAT_BYTES);

    for (const state of rows.toReversed()) {
      const row = cells.subarray(state.number * length, (state.number + 1) * length);
      if (isFull(state))
        row.set(row.map((_, gained) => payoff.of(start.banked + gained + bonusOf(state))));
      else {
        row.fill(0, 0, needed).fill(1, needed);
        if (needed > 0)
          kernel.solveRow(state.set, state.upper, Math.min(needed - 1, mostGained(state.set)));
      }
    }
    return (box, points, bonus) => {
      const { set, upper } = stateAfter(start, box, points, rules);
      const { number = 0 } = rowAt.get(indexOf(set, upper)) ?? {};
      return itemAt(cells, number * length + points + bonus);
    };
  };
}

/** The states that follow a start, turn by turn. Those that play alike get one row between them. */
function statesAfter(start: CardState, rules: JokerRule): { rows: Row[]; rowAt: Map<number, Row> } {
  const rows: Row[] = [];
  const [rowAt, numbers] = [new Map<number, Row>(), new Map<number, number>()];
  const visit = (state: CardState): void => {
    for (const box of openIn(state.set)) {
      for (const points of distinctScores(box)) {
        const next = stateAfter(state, box, points, rules);
        const [index, likeness] = [indexOf(next.set, next.upper), equivalenceKey(next)];
        if (rowAt.has(index)) continue;
        const row = { ...next, number: numbers.get(likeness) ?? rows.length };
        if (!numbers.has(likeness)) rows.push(row);
        numbers.set(likeness, row.number);
        rowAt.set(index, row);
      }
    }
  };
  visit(start);
  // The list grows as it is walked, and so ends up in the order of turns.
  for (const row of rows) visit(row);
  return { rows, rowAt };
}

/** A box's scores that lead to different states. In the lower section, only nothing or something matters. */
function distinctScores(box: number): readonly number[] {
  const points = possiblePoints(itemAt(CATEGORIES, box));
  return box < UPPER_CATEGORIES.length ? points : [0, maxPointsIn(box)];
}

/** No fewer than the points that can be gained on the way from one set to a fuller one. */
function maxPointsBetween(from: number, to: number): number {
  const filled = openIn(from).filter((box) => to & (1 << box));
  return sum(filled.map((box) => maxPointsIn(box) + (to & EARNS_BONUS ? YAHTZEE_BONUS : 0)));
}

function maxPointsIn(box: number): number {
  return possiblePoints(itemAt(CATEGORIES, box)).at(-1) ?? 0;
}
