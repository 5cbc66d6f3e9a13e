import { BUNCO_POINTS, scoreRoll } from "../bunco/score.ts";
import { frozen } from "../frozen.ts";
import { itemAt } from "../lists.ts";
import type { Refusal } from "../record/refusal.ts";
import { leader } from "./reports.ts";
import { notNow } from "./rounds.ts";
import { opposite, teamAt } from "./seating.ts";
import { TABLE_SIZE } from "./setup.ts";
import { type NightRoll, type NightState, type NightTable, tablesOf, withRound } from "./state.ts";
import { withBuncosInOrder } from "./travelling-die.ts";

const NO_SCORE = frozen([0, 0]);

/** Who rolls next at a table: whoever has the seat or, for a ghost, its partner. */
export function rollerAt({ seats, seat }: NightTable): number {
  // Two ghosts are never partners.
  return (seats[seat] ?? seats[opposite(seat)]) as number;
}

/** The numbers of the tables that have yet to roll in this step. */
export function tablesDue(tables: readonly NightTable[]): number[] {
  const playing = tables.filter(({ winner }) => winner === undefined);
  const step = Math.min(...playing.map(({ rolls }) => rolls));
  return playing.filter(({ rolls }) => rolls === step).map((table) => tables.indexOf(table) + 1);
}

/** Says why a table can't roll now. */
export function checkRoll(state: NightState, number: number): Refusal | undefined {
  const tables = tablesOf(state);
  const table = tables[number - 1];
  if (!table) return { code: "no-such-target", message: `Nobody is seated at table ${number}.` };
  if (table.winner !== undefined) return notNow(`Table ${number} has finished this round.`);
  return tablesDue(tables).includes(number) ? undefined : notNow("The other tables roll first.");
}

/** The state after one table's roll. The roll that completes a step may ring the bell. */
export function afterRoll(state: NightState, number: number, dice: readonly number[]): NightState {
  const round = itemAt(state.rounds, state.rounds.length - 1);
  const before = itemAt(round.tables, number - 1);
  const roll = { seat: before.seat, player: rollerAt(before), dice, ...scoreAt(state, dice) };
  const after = withRoll(before, roll);
  const tables = round.tables.with(number - 1, after);

  const isStepOver = tables.every(({ rolls }) => rolls > before.rolls);
  const ringsBell = (table: NightTable, index: number): boolean =>
    (index === 0 || state.houseRules.includes("any-table")) &&
    Math.max(...(table.scores ?? NO_SCORE)) >= BUNCO_POINTS;
  const rings = !round.bellRung && isStepOver && tables.some(ringsBell);
  const afterBell = (table: NightTable, index: number): NightTable =>
    withTurnsLeft(table, table.lastRoll?.points && !ringsBell(table, index) ? 1 : 0);

  return withRound(rings ? { ...state, bells: state.bells + 1 } : state, {
    ...(roll.kind === "bunco" ? withBuncosInOrder(round, before, after) : round),
    tables: rings ? tables.map(afterBell) : tables,
    bellRung: round.bellRung || rings,
    dieHolder: roll.kind === "bunco" ? roll.player : round.dieHolder,
  });
}

function scoreAt(state: NightState, dice: readonly number[]): Pick<NightRoll, "points" | "kind"> {
  const score = scoreRoll(dice, state.round);
  const isWipeout =
    score.kind === "mini-bunco" && dice[0] === 1 && state.houseRules.includes("wipeout");
  return isWipeout ? { points: 0, kind: "wipeout" } : score;
}

function withRoll(table: NightTable, roll: NightRoll): NightTable {
  const { seat, player, points, kind } = roll;
  const scores: [number, number] = [...(table.scores ?? NO_SCORE)];
  scores[teamAt(seat)] = kind === "wipeout" ? 0 : scores[teamAt(seat)] + points;
  const rolled = {
    ...table,
    scores,
    rolls: table.rolls + 1,
    lastRoll: roll,
    ...(kind === "bunco" && { buncos: [...table.buncos, player] }),
    ...(kind === "mini-bunco" && { miniBuncos: [...table.miniBuncos, player] }),
  };
  if (points > 0) return rolled;
  const passed = { ...rolled, seat: (seat + 1) % TABLE_SIZE };
  return table.turnsLeft === undefined ? passed : withTurnsLeft(passed, table.turnsLeft - 1);
}

/** With no turn left the higher team wins, and level teams get a turn each in a roll-off. */
function withTurnsLeft(table: NightTable, turnsLeft: number): NightTable {
  if (turnsLeft > 0) return { ...table, turnsLeft };
  const winner = leader(table.scores ?? NO_SCORE);
  if (winner === undefined) return { ...table, rollOff: true, turnsLeft: TABLE_SIZE };
  return { ...table, turnsLeft, winner };
}
