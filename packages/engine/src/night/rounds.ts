import { ROUNDS } from "../bunco/score.ts";
import type { Refusal } from "../record/refusal.ts";
import { withMarksOf } from "./marks.ts";
import type { RoundId } from "./moves.ts";
import { rotate } from "./rotation.ts";
import { drawSeating, fitSeating, isSameTable, type Seating } from "./seating.ts";
import { TABLE_SIZE } from "./setup.ts";
import { indexOf, type NightState, tablesOf } from "./state.ts";
import { withDieHolderUpdated } from "./travelling-die.ts";

/** The refusal for a move that is possible, but at another time. */
export function notNow(message: string): Refusal {
  return { code: "not-now", message };
}

/**
 * Whether every table of the present round has a winner. This is also true before the first round.
 */
export function isBetweenRounds(state: NightState): boolean {
  return tablesOf(state).every(({ winner }) => winner !== undefined);
}

/** Whether any table of the present round has rolled or reported. */
export function hasBegun(state: NightState): boolean {
  return tablesOf(state).some(({ winner, rolls }) => winner !== undefined || rolls > 0);
}

/** The round after the present one, unless the night has no more or too few people are left. */
export function nextRound({ rounds, sets, present, isOver }: NightState): RoundId | undefined {
  const { length } = rounds;
  if (isOver || length === sets * ROUNDS || present.length < TABLE_SIZE) return undefined;
  return { set: Math.floor(length / ROUNDS) + 1, round: (length % ROUNDS) + 1 };
}

/** Where everyone will sit in the next round, once every table has a winner. */
export function nextSeating(state: NightState): Seating | undefined {
  const isDue = isBetweenRounds(state) && nextRound(state);
  return isDue ? seatingOf(state, state.rounds.length) : undefined;
}

/**
 * Whether the present round, not yet begun, would be seated differently now, because people came
 * or left or the round before it was corrected. Only a `seat` move changes a seating.
 */
export function canSeatAgain(state: NightState): boolean {
  const isTooFew = state.present.length < TABLE_SIZE;
  if (state.isOver || isTooFew || state.rounds.length === 0 || hasBegun(state)) return false;
  const [tables, seating = []] = [tablesOf(state), seatingOf(state, indexOf(state))];
  const isSame = tables.every(({ seats }, index) => isSameTable(seats, seating[index]));
  return !isSame || tables.length !== seating.length;
}

/** Says why a round can't be seated now. */
export function checkSeat(state: NightState, id: RoundId): Refusal | undefined {
  const index = indexOf(id);
  if (index < state.rounds.length) {
    const isAllowed = index === indexOf(state) && canSeatAgain(state);
    return isAllowed ? undefined : notNow(`Round ${id.round} is already seated.`);
  }
  if (!isBetweenRounds(state)) return notNow("Every table needs a winner first.");
  if (!nextRound(state)) return notNow("There are no more rounds: it's time for the awards.");
  return index === state.rounds.length ? undefined : notNow("That round isn't next.");
}

/** The state with a round seated. The first seating comes with the lots that were drawn for it. */
export function afterSeat(
  state: NightState,
  { set, round }: RoundId,
  lots: readonly number[] | undefined,
): NightState {
  const next = { ...state, set, round, ...(lots && { drawn: drawSeating(state.present, lots) }) };
  const tables = (seatingOf(next, indexOf(next)) ?? []).map((seats) => ({
    seats,
    ...(!state.realDice && { scores: [0, 0] as const }),
    rollOff: false,
    buncos: [],
    miniBuncos: [],
    seat: 0,
    rolls: 0,
  }));
  const earlier = state.rounds.slice(0, indexOf(next));
  const seated = { set, round, tables, bellRung: false };
  const old = state.rounds[indexOf(next)];
  const after = { ...next, rounds: [...earlier, seated] };
  if (!old || !state.realDice) return after;
  // The sheets have the round's marks already, so only the tables and the die need them.
  const marked = { ...old, ...seated, tables: withMarksOf(old.tables, tables) };
  return withDieHolderUpdated({ ...after, rounds: [...earlier, marked] }, marked);
}

function seatingOf(state: NightState, index: number): Seating | undefined {
  const before = state.rounds[index - 1];
  const seating = before ? rotate(before.tables, state.rotation) : state.drawn;
  return seating && fitSeating(seating, state.present);
}
