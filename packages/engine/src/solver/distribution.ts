import { itemAt, sum } from "../lists.ts";
import { type Card, cardTotals, UPPER_BONUS_TARGET } from "../yahtzee/card.ts";
import { CATEGORIES } from "../yahtzee/categories.ts";
import type { JokerRule } from "../yahtzee/options.ts";
import { ROLLS_PER_TURN } from "../yahtzee/state.ts";
import type { Distribution } from "./payoff.ts";
import {
  bonusOf,
  type CardState,
  EARNS_BONUS,
  equivalenceKey,
  indexOf,
  openIn,
  stateAfter,
  stateOf,
  UPPER_SET,
  type ValueTable,
  YAHTZEE_SET,
} from "./states.ts";
import { exactValueFunction } from "./turn.ts";
import { TurnPlan } from "./turn-plan.ts";

/** With up to this many boxes open, a spread is exact. */
const EXACT_SPREAD_BOXES = 5;

/** An estimate follows no more states than this through a turn without merging those that are alike. */
const MAX_STATES = 40;
/** The leads over the usual pace that divide the prospects of the upper bonus into a few kinds. */
const LEADS = [-12, -5, 0, 4, Infinity];
const USUAL_COUNT = 3;
const NEGLIGIBLE = 1e-14;
const RISKY_BOXES = YAHTZEE_SET | EARNS_BONUS | (1 << CATEGORIES.indexOf("largeStraight"));

/** A state that play may reach, with the chance of getting there with each total from `lowest` up. */
interface ReachedState {
  readonly state: CardState;
  readonly lowest: number;
  readonly chances: Float64Array;
  readonly chance: number;
}

/** One way to get from a state to the next. */
interface Step {
  readonly from: ReachedState;
  readonly to: CardState;
  readonly gain: number;
  readonly chance: number;
}

/**
 * How a card ends if it is played for the highest average: turn by turn, each state hands its
 * chances on to those that follow. Early in a game there are too many, so a state may stand in for
 * others like it, whose totals are moved so that their average stays right.
 */
export function distributionOf(card: Card, table: ValueTable, rules: JokerRule): Distribution {
  const { total, upperBonus } = cardTotals(card);
  const state = stateOf(card.boxes, rules);
  const turns = openIn(state.set).length;
  let reached: ReachedState[] = [
    { state, lowest: total - upperBonus, chances: Float64Array.of(1), chance: 1 },
  ];
  for (let turn = 0; turn < turns; turn++) {
    const steps = reached.flatMap((from) => stepsFrom(from, table, rules));
    const exact = groupsOf(steps, ({ to }) => equivalenceKey(to));
    const isMerged = turns > EXACT_SPREAD_BOXES && exact.length > MAX_STATES;
    const groups = isMerged ? groupsOf(steps, ({ to }) => clusterKey(to)) : exact;
    reached = groups.map((group) => joined(group, table, isMerged));
  }

  const end = ({ state, lowest, chances }: ReachedState): number =>
    lowest + bonusOf(state) + chances.length;
  const distribution = new Float64Array(Math.max(...reached.map(end)));
  for (const one of reached) addInto(distribution, one.chances, one.lowest + bonusOf(one.state), 1);
  return distribution;
}

function stepsFrom(from: ReachedState, table: ValueTable, rules: JokerRule): Step[] {
  const plan = new TurnPlan(from.state.set, rules, exactValueFunction(table, from.state, rules));
  const outcomes = plan.outcomes(0, ROLLS_PER_TURN);
  return groupsOf(
    outcomes,
    ({ box, points, bonus }) => (points + bonus) * CATEGORIES.length + box,
  ).map((alike) => {
    const { box, points, bonus } = itemAt(alike, 0);
    const chance = alike.reduce((all, outcome) => all + outcome.chance, 0);
    return { from, to: stateAfter(from.state, box, points, rules), gain: points + bonus, chance };
  });
}

/** The same for states whose luck has much the same shape: in the big boxes, and for the upper bonus. */
function clusterKey({ set, upper }: CardState): number {
  const open = openIn(set | ~UPPER_SET);
  // Three of each open face are the usual pace for the bonus.
  const usual = sum(open.map((box) => USUAL_COUNT * (box + 1)));
  const lead = upper >= UPPER_BONUS_TARGET ? Infinity : upper + usual - UPPER_BONUS_TARGET;
  const prospect = LEADS.filter((least) => lead >= least).length;
  return (set & RISKY_BOXES) + prospect * UPPER_SET + open.length;
}

/** Several steps as one state: that of the likeliest. */
function joined(steps: readonly Step[], table: ValueTable, isMerged: boolean): ReachedState {
  const weightOf = ({ from, chance }: Step): number => from.chance * chance;
  const { to: state } = steps.reduce((best, step) =>
    weightOf(step) > weightOf(best) ? step : best,
  );
  const valueIn = ({ set, upper }: CardState): number => itemAt(table, indexOf(set, upper));
  const starts = steps.map(
    ({ from, to, gain }) =>
      from.lowest + gain + (isMerged ? Math.round(valueIn(to) - valueIn(state)) : 0),
  );
  const lowest = Math.min(...starts);
  const ends = steps.map(({ from }, index) => itemAt(starts, index) + from.chances.length);
  const chances = new Float64Array(Math.max(...ends) - lowest);
  for (const [index, { from, chance }] of steps.entries())
    addInto(chances, from.chances, itemAt(starts, index) - lowest, chance);
  return {
    state,
    lowest,
    chances: chances.subarray(0, chances.findLastIndex((chance) => chance > NEGLIGIBLE) + 1),
    chance: steps.reduce((all, step) => all + weightOf(step), 0),
  };
}

function addInto(sums: Float64Array, chances: Float64Array, start: number, factor: number): void {
  for (let index = 0; index < chances.length; index++) {
    // Only an estimate can fall below 0.
    const at = Math.max(0, start + index);
    sums[at] = (sums[at] ?? 0) + (chances[index] ?? 0) * factor;
  }
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[][] {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
