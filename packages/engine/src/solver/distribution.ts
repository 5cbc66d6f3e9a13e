import { itemAt, sum } from "../lists.ts";
import type { Card } from "../yahtzee/card.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import { chanceOf } from "./endings.ts";
import type { Model } from "./model.ts";
import type { Distribution } from "./payoff.ts";
import type { CardState, ValueTable } from "./states.ts";
import { exactValueFunction } from "./turn.ts";
import { TurnPlan } from "./turn-plan.ts";
import { UPPER_SET } from "./upper-totals.ts";

/** With up to this many boxes open, a spread is exact. */
const EXACT_SPREAD_BOXES = 5;

/** An estimate follows no more states than this through a turn without merging those that are alike. */
const MAX_STATES = 20;
/** The leads over the usual pace that divide the prospects of the upper bonus into a few kinds. */
const LEADS = [-12, -5, 0, 4, Infinity];
const USUAL_COUNT = 3;
/** States are merged only if they agree on this many of the boxes that pay most. */
const RISKY_BOXES = 2;
/** Totals that are less likely than this are dropped, from an exact spread and from an estimate. */
const NEGLIGIBLE = { exact: 1e-12, estimate: 1e-6 };
const CACHED_TURNS = 10_000;

/** A state that play may reach, with the chance of getting there with each total from `lowest` up. */
interface ReachedState {
  readonly state: CardState;
  readonly lowest: number;
  readonly chances: Float64Array;
  readonly chance: number;
}

/** The turns that lead from one state to another, with the chance of each gain on the way. */
interface Step {
  readonly to: CardState;
  /** The same for states that play alike, and for those that an estimate may merge. */
  readonly exactKey: number;
  readonly clusterKey: number;
  readonly gains: readonly { readonly gain: number; readonly chance: number }[];
  readonly chance: number;
}

interface Arrival {
  readonly from: ReachedState;
  readonly step: Step;
}

/** Works out how cards end if they are played for the highest average. */
export class Forecaster {
  readonly #model: Model;
  readonly #table: ValueTable;
  /** The cards of one game pass through many of the same states. */
  readonly #steps = new Map<number, Step[]>();
  #riskySet: number | undefined;

  constructor(model: Model, table: ValueTable) {
    this.#model = model;
    this.#table = table;
  }

  /**
   * Turn by turn, each state hands its chances on to those that follow. Early in a game there are
   * too many, so a state may stand in for others like it, whose totals are moved so that their
   * average stays right.
   */
  distributionOf(card: Card<BoxId>): Distribution {
    const { scoring, states } = this.#model;
    const { total, upperBonus } = scoring.totals(card);
    const state = states.simplest(states.of(card.boxes));
    const turns = states.openIn(state.set).length;
    const isEstimate = turns > EXACT_SPREAD_BOXES;
    const least = isEstimate ? NEGLIGIBLE.estimate : NEGLIGIBLE.exact;
    let reached: ReachedState[] = [
      { state, lowest: total - upperBonus, chances: Float64Array.of(1), chance: 1 },
    ];
    for (let turn = 0; turn < turns; turn++) {
      const all: Arrival[] = [];
      for (const from of reached)
        for (const step of this.#stepsFrom(from.state)) all.push({ from, step });
      const exact = groupsOf(all, ({ step }) => step.exactKey);
      const isMerged = isEstimate && exact.length > MAX_STATES;
      const groups = isMerged ? groupsOf(all, ({ step }) => step.clusterKey) : exact;
      reached = groups
        .map((group) => trimmed(this.#joined(group, isMerged), least))
        .filter(({ chances }) => chances.length > 0);
    }

    const start = (one: ReachedState): number => one.lowest + states.bonusOf(one.state);
    const below = Math.max(0, ...reached.map((one) => -start(one)));
    const end = Math.max(1, ...reached.map((one) => start(one) + one.chances.length));
    const sums = new Float64Array(below + end);
    for (const one of reached) addInto(sums, one.chances, below + start(one), 1);
    // An estimate can fall below 0, and those totals count as 0.
    sums[below] = sum([...sums.subarray(0, below + 1)]);
    const kept = sums.subarray(below);
    const whole = sum([...kept]);
    return kept.map((chance) => chance / whole);
  }

  #stepsFrom(state: CardState): Step[] {
    const index = this.#model.states.indexOf(state.set, state.upper);
    const known = this.#steps.get(index);
    if (known) return known;
    if (this.#steps.size >= CACHED_TURNS) this.#steps.clear();
    const steps = this.#findSteps(state);
    this.#steps.set(index, steps);
    return steps;
  }

  #findSteps(state: CardState): Step[] {
    const { states, variant } = this.#model;
    const plan = new TurnPlan(
      this.#model,
      state.set,
      exactValueFunction(this.#model, this.#table, state),
    );
    const byState = groupsOf(plan.outcomes(0, variant.rolls), ({ box, points }) => {
      const { set, upper } = states.after(state, box, points);
      return states.indexOf(set, upper);
    });
    return byState.map((outcomes) => {
      const { box, points } = itemAt(outcomes, 0);
      const to = states.simplest(states.after(state, box, points));
      const gains = groupsOf(outcomes, (one) => one.points + one.bonus).map((alike) => ({
        gain: itemAt(alike, 0).points + itemAt(alike, 0).bonus,
        chance: chanceOf(alike),
      }));
      const keys = { exactKey: states.equivalenceKey(to), clusterKey: this.#clusterKey(to) };
      return { to, ...keys, gains, chance: chanceOf(gains) };
    });
  }

  /** The same for states whose luck has much the same shape: in the big boxes, and for the upper bonus. */
  #clusterKey({ set, upper }: CardState): number {
    const { states } = this.#model;
    const open = states.openIn(set | ~UPPER_SET);
    // Three of each open face are the usual pace for the bonus.
    const usual = sum(open.map((box) => USUAL_COUNT * (box + 1)));
    const lead = upper >= states.bonusAt ? Infinity : upper + usual - states.bonusAt;
    const prospect = LEADS.filter((least) => lead >= least).length;
    this.#riskySet ??= riskySetOf(this.#model);
    // The upper boxes' bits are free to hold the prospect.
    return (set & this.#riskySet) + prospect;
  }

  /** Several arrivals as one state: that of the likeliest. */
  #joined(arrivals: readonly Arrival[], isMerged: boolean): ReachedState {
    const weightOf = ({ from, step }: Arrival): number => from.chance * step.chance;
    const state = arrivals.reduce((best, one) => (weightOf(one) > weightOf(best) ? one : best)).step
      .to;
    const valueIn = ({ set, upper }: CardState): number =>
      itemAt(this.#table, this.#model.states.indexOf(set, upper));
    const startOf = ({ from, step }: Arrival): number =>
      from.lowest + (isMerged ? Math.round(valueIn(step.to) - valueIn(state)) : 0);
    let [lowest, end] = [Infinity, -Infinity];
    for (const arrival of arrivals) {
      const start = startOf(arrival);
      for (const { gain } of arrival.step.gains) {
        lowest = Math.min(lowest, start + gain);
        end = Math.max(end, start + gain + arrival.from.chances.length);
      }
    }
    const chances = new Float64Array(end - lowest);
    for (const arrival of arrivals) {
      const start = startOf(arrival) - lowest;
      for (const { gain, chance } of arrival.step.gains)
        addInto(chances, arrival.from.chances, start + gain, chance);
    }
    return { state, lowest, chances, chance: sum(arrivals.map(weightOf)) };
  }
}

/** A state without its unlikeliest totals, at either end. */
function trimmed(reached: ReachedState, least: number): ReachedState {
  const { lowest, chances } = reached;
  let [first, end] = [0, chances.length];
  while (end > 0 && (chances[end - 1] ?? 0) < least) end--;
  while (first < end && (chances[first] ?? 0) < least) first++;
  return { ...reached, lowest: lowest + first, chances: chances.subarray(first, end) };
}

/** The lower boxes that pay most, and the bit for the bonus of an extra Yahtzee. */
function riskySetOf({ scoring, states, variant }: Model): number {
  const most = (id: BoxId): number => scoring.possiblePoints(id).at(-1) ?? 0;
  const richest = variant.lower.toSorted((a, b) => most(b.id) - most(a.id)).slice(0, RISKY_BOXES);
  return richest.reduce((set, { id }) => set | (1 << states.boxOf(id)), states.earnsBonus);
}

function addInto(sums: Float64Array, chances: Float64Array, start: number, factor: number): void {
  for (let index = 0; index < chances.length; index++)
    sums[start + index] = (sums[start + index] ?? 0) + (chances[index] ?? 0) * factor;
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
