import { itemAt, sum } from "../lists.ts";
import { UPPER_BOXES } from "../yahtzee/points.ts";
import { describeRules, type Kernel } from "./kernel.ts";
import type { Model } from "./model.ts";
import type { Payoff } from "./payoff.ts";
import type { CardState } from "./states.ts";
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

const FLOATS_IN_SLOT = 8;
const FLOAT_BYTES = 4;

/** The reference, and the fall-back: every state and total, one at a time, in double precision. */
export function chancesWithoutKernel(model: Model): Chances {
  const { states } = model;
  return (start, payoff) => {
    const known = new Map<string, number>();
    const chanceFrom = (state: CardState, banked: number): number => {
      if (states.isFull(state.set) || banked >= payoff.certainAt)
        return payoff.of(banked + states.bonusOf(state));
      const key = `${states.indexOf(state.set, state.upper)} ${banked}`;
      const chance = known.get(key) ?? new TurnPlan(model, state.set, worthAt(state, banked)).start;
      known.set(key, chance);
      return chance;
    };
    const worthAt =
      (state: CardState, banked: number): ValueFunction =>
      (box, points, bonus) =>
        chanceFrom(states.after(state, box, points), banked + points + bonus);
    return worthAt(start, start.banked);
  };
}

/** The same in a fresh SIMD kernel. Each call takes the kernel's memory from the one before. */
export function kernelChances(kernel: Kernel, model: Model): Chances {
  const { states } = model;
  describeRules(kernel, model);
  // Beyond a row's last gain there is room for one more turn's points, and for a whole slot.
  const margin =
    Math.max(...states.openIn(0).map((box) => mostInTurn(model, box))) + FLOATS_IN_SLOT;
  return (start, payoff) => {
    const { rows, rowAt } = statesAfter(model, start);
    const mostGained = (set: number): number => mostBetween(model, start.set, set);
    const most = mostGained(states.fullCard | states.earnsBonus);
    const needed = Math.max(0, Math.min(payoff.certainAt - start.banked, most + 1));
    const length = needed + margin;
    const address = kernel.reserve(rows.length * length * FLOAT_BYTES);
    const cells = new Float32Array(kernel.memory.buffer, address, rows.length * length);
    for (const { set, upper, number } of rowAt.values())
      kernel.setRow(set, upper, address + number * length * FLOAT_BYTES);

    for (const state of rows.toReversed()) {
      const { set, upper, number } = state;
      const row = cells.subarray(number * length, (number + 1) * length);
      if (states.isFull(set))
        row.set(row.map((_, gained) => payoff.of(start.banked + gained + states.bonusOf(state))));
      else {
        row.fill(0, 0, needed).fill(1, needed);
        if (needed > 0)
          kernel.solveRow(set, states.closedIn(set), upper, Math.min(needed - 1, mostGained(set)));
      }
    }
    return (box, points, bonus) => {
      const { set, upper } = states.after(start, box, points);
      const { number = 0 } = rowAt.get(states.indexOf(set, upper)) ?? {};
      return itemAt(cells, number * length + points + bonus);
    };
  };
}

/** The states that follow a start, turn by turn. Those that play alike get one row between them. */
function statesAfter(model: Model, start: CardState): { rows: Row[]; rowAt: Map<number, Row> } {
  const { states } = model;
  const rows: Row[] = [];
  const [rowAt, numbers] = [new Map<number, Row>(), new Map<number, number>()];
  const visit = (state: CardState): void => {
    for (const box of states.openIn(states.closedIn(state.set))) {
      for (const points of distinctScores(model, box)) {
        const next = states.after(state, box, points);
        const [index, likeness] = [
          states.indexOf(next.set, next.upper),
          states.equivalenceKey(next),
        ];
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
function distinctScores(model: Model, box: number): readonly number[] {
  const points = pointsOf(model, box);
  return box < UPPER_BOXES.length ? points : [0, points.at(-1) ?? 0];
}

/** No fewer than the points that can be gained on the way from one set to a fuller one. */
function mostBetween(model: Model, from: number, to: number): number {
  const { states } = model;
  const filled = states.openIn(from).filter((box) => to & (1 << box));
  return sum(filled.map((box) => mostInTurn(model, box, (to & states.earnsBonus) > 0)));
}

function mostInTurn(model: Model, box: number, mayEarnBonus = true): number {
  const bonus = mayEarnBonus ? (model.variant.extra?.bonus ?? 0) : 0;
  return (pointsOf(model, box).at(-1) ?? 0) + bonus;
}

function pointsOf({ scoring }: Model, box: number): readonly number[] {
  return scoring.possiblePoints(itemAt(scoring.boxes, box).id);
}
