import { itemAt, sum } from "../lists.ts";
import type { Refusal } from "../record/refusal.ts";
import { awardsOf } from "./awards.ts";
import { type NightMove, PRIZE_KINDS, type PrizeKind } from "./moves.ts";
import { teamAt } from "./seating.ts";
import type { NightState } from "./state.ts";

/** An award with its tie settled, and what each winner takes from the pot. */
export interface Prize {
  readonly kind: PrizeKind;
  /** The winning count. The die has none. */
  readonly count?: number;
  /** Everyone with that count, of whom a roll-off may have left one. */
  readonly tied: readonly number[];
  /** Amounts are in hundredths, and are 0 if there is no pot. */
  readonly winners: readonly { readonly player: number; readonly amount: number }[];
}

/** The pot in hundredths: a stake from everyone who is there or has had a seat. */
export function potOf({ stakes, present, rounds }: NightState): number {
  const sitters = rounds.flatMap(({ tables }) => tables.flatMap(({ seats }) => seats));
  const people = new Set([...present, ...sitters].filter((sitter) => sitter !== null));
  return (stakes?.stake ?? 0) * people.size;
}

/**
 * The awards of `awardsOf`, and "most points" if every finished table has its scores. The amounts add
 * up to the pot exactly: the share of an award that nobody wins goes to the others, and if none of
 * those has a share, they take equal parts.
 */
export function prizesOf(state: NightState): Prize[] {
  const all = [...awardsOf(state), ...mostPoints(state)];
  const awards = PRIZE_KINDS.flatMap((kind) => all.filter((award) => award.kind === kind));
  const won = awards.map(({ players }) => Math.sign(players.length));
  const shares = awards.map(
    ({ kind }, index) => itemAt(won, index) * (state.stakes?.shares[kind] ?? 0),
  );
  const purses = divide(potOf(state), sum(shares) > 0 ? shares : won);
  return awards.map(({ kind, count, players: tied }, index) => {
    const named = tied.filter((player) => player === state.tieBreaks?.[kind]);
    const players = named.length > 0 ? named : tied;
    const amounts = divide(
      itemAt(purses, index),
      players.map(() => 1),
    );
    const winners = players.map((player, place) => ({ player, amount: itemAt(amounts, place) }));
    return { kind, count, tied, winners };
  });
}

/** Says why a player can't be named as the winner of an award's roll-off. */
export function checkTieBreak(
  state: NightState,
  { award, player }: Extract<NightMove, { type: "break-tie" }>,
): Refusal | undefined {
  const tied = prizesOf(state).find(({ kind }) => kind === award)?.tied ?? [];
  if (player === undefined || tied.includes(player)) return undefined;
  return { code: "impossible-result", message: "Only those who tie for an award roll off for it." };
}

function mostPoints({
  players,
  rounds,
}: NightState): { kind: "points"; players: number[]; count: number }[] {
  const finished = rounds.flatMap(({ tables }) =>
    tables.filter(({ winner }) => winner !== undefined),
  );
  if (finished.length === 0 || finished.some(({ scores }) => !scores)) return [];
  const points = players.map(() => 0);
  for (const { seats, scores } of finished) {
    for (const [seat, sitter] of seats.entries()) {
      if (sitter !== null) points[sitter] = itemAt(points, sitter) + (scores?.[teamAt(seat)] ?? 0);
    }
  }
  const count = Math.max(...points);
  const leaders = [...points.keys()].filter((player) => count > 0 && points[player] === count);
  return [{ kind: "points", players: leaders, count }];
}

/** Whole parts in proportion to the weights. What is left goes to those that rounding cost most. */
function divide(whole: number, weights: readonly number[]): number[] {
  const total = sum(weights);
  if (total === 0) return weights.map(() => 0);
  const parts = weights.map((weight) => Math.floor((whole * weight) / total));
  const lost = (index: number): number => (whole * itemAt(weights, index)) % total;
  const lucky = [...parts.keys()].sort((a, b) => lost(b) - lost(a)).slice(0, whole - sum(parts));
  return parts.map((part, index) => part + Number(lucky.includes(index)));
}
