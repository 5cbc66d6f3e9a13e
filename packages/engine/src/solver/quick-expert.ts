import { SIDES } from "../dice/faces.ts";
import type { DiceSource } from "../dice/source.ts";
import type { Card } from "../yahtzee/card.ts";
import { type BoxId, DICE_COUNT } from "../yahtzee/variant.ts";
import { LARGER, numberOf } from "./lattice.ts";
import type { Model } from "./model.ts";
import type { CardState, ValueTable } from "./states.ts";
import { exactValueFunction } from "./turn.ts";
import { TIE, TurnPlan } from "./turn-plan.ts";

/** The first turns of a game have few states, and their plans are worth keeping. */
const TURNS_KEPT = 3;
const ALL_DICE = (1 << DICE_COUNT) - 1;

/**
 * Gives a way to play solo games from a card to their totals, as the expert does, with the very same
 * moves. It builds no game states and ranks no options, which is most of the time that those take.
 */
export function quickExpert(
  model: Model,
  table: ValueTable,
  card: Card<BoxId>,
): (dice: DiceSource) => number {
  const { scoring, states, variant } = model;
  const { total, upperBonus } = scoring.totals(card);
  const [start, firstRound] = [states.of(card.boxes), Object.keys(card.boxes).length + 1];
  const earlyPlans = new Map<number, TurnPlan>();
  const planFor = (state: CardState, round: number): TurnPlan => {
    const index = states.indexOf(state.set, state.upper);
    const plan =
      earlyPlans.get(index) ??
      new TurnPlan(model, state.set, exactValueFunction(model, table, state));
    if (round < firstRound + TURNS_KEPT) earlyPlans.set(index, plan);
    return plan;
  };
  return (source) => {
    let [state, banked] = [start, total - upperBonus];
    for (let round = firstRound; !states.isFull(state.set); round++) {
      const plan = planFor(state, round);
      const { box, points, bonus } = plan.placingOf(playTurn(plan, source, round, variant.rolls));
      state = states.after(state, box, points);
      banked += points + bonus;
    }
    return banked + states.bonusOf(state);
  };
}

/** Gives the number of the roll that the turn ends with. */
function playTurn(plan: TurnPlan, source: DiceSource, round: number, rolls: number): number {
  let dice = source.roll([0, round, 1], DICE_COUNT);
  for (let roll = 2; roll <= rolls; roll++) {
    const held = bestHold(plan, dice, rolls - roll + 1);
    if (held === ALL_DICE) break;
    const faces = source.roll([0, round, roll], DICE_COUNT);
    let used = 0;
    dice = dice.map((face, position) => (held & (1 << position) ? face : (faces[used++] ?? 0)));
  }
  return numberOf(dice);
}

/** The dice to hold, as a bit for each position. Of equal keeps it takes the one that advice lists first. */
function bestHold(plan: TurnPlan, dice: readonly number[], rollsLeft: number): number {
  const values = plan.keepValues(rollsLeft);
  const keeps = [0];
  for (const face of dice) {
    for (let held = 0, { length } = keeps; held < length; held++)
      keeps.push(LARGER[(keeps[held] ?? 0) * SIDES + face - 1] ?? 0);
  }
  let [best, bestValue] = [ALL_DICE, plan.scored(keeps[ALL_DICE] ?? 0)];
  for (let held = 0; held < ALL_DICE; held++) {
    const value = values[keeps[held] ?? 0] ?? 0;
    if (value > bestValue + TIE) [best, bestValue] = [held, value];
  }
  return best;
}
