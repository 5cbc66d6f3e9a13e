import { itemAt, sum } from "../lists.ts";
import type { Refusal } from "../record/refusal.ts";
import { leadersOf, pointsOf } from "./awards.ts";
import { type NightMove, PRIZE_KINDS, type PrizeKind } from "./moves.ts";
import { budgetOf, divide, potOf } from "./pot.ts";
import type { NightState } from "./state.ts";
import { dieHolderWithout } from "./travelling-die.ts";

/** An award with its tie settled, and what each winner takes from the pot. */
export interface Prize {
  readonly kind: PrizeKind;
  /** The winning count. The die has none. */
  readonly count?: number;
  /** Everyone with that count, of whom a roll-off may have left one. */
  readonly tied: readonly number[];
  /** Amounts are in hundredths, and are 0 if there is no pot. */
  readonly winners: readonly { readonly player: number; readonly amount: number }[];
  /** With one prize each: those who lead for this award, but already have another. */
  readonly passedOver?: readonly number[];
}

/** Where the pot goes, in hundredths. What is owed, the supplies and what is left make up the pot. */
export interface Payout {
  readonly pot: number;
  /** Each person who is owed money, the most first, with the awards that it is for. */
  readonly owed: readonly {
    readonly player: number;
    readonly amount: number;
    readonly awards: readonly PrizeKind[];
  }[];
  readonly supplies: number;
  /** What no prize takes, because the amounts come to less or nobody has won anything. */
  readonly leftOver: number;
  /** How much more the amounts come to than the pot can pay. They are all cut in proportion. */
  readonly short: number;
  /** The awards that nobody won, and whose money went to the others. */
  readonly spread: readonly PrizeKind[];
}

/** An award with its winners, before any money is put to it. */
type Won = Omit<Prize, "winners"> & { readonly players: readonly number[] };

/**
 * The awards of `awardsOf`, and "most points" if every finished table has its scores. The money of an
 * award that nobody wins goes to the others, and if none of those has a share, they take equal parts.
 */
export function prizesOf(state: NightState): Prize[] {
  const awards = winnersOf(state);
  const won = awards.map(({ players }) => Math.sign(players.length));
  const weights = awards.map(({ kind }, index) => itemAt(won, index) * weightOf(state, kind));
  const purses = divide(budgetOf(state).prizes, sum(weights) > 0 ? weights : won);
  return awards.map(({ players, ...award }, index) => {
    const amounts = divide(
      itemAt(purses, index),
      players.map(() => 1),
    );
    const winners = players.map((player, place) => ({ player, amount: itemAt(amounts, place) }));
    return { ...award, winners };
  });
}

/** Accounts for the whole pot: who is owed what by {@link prizesOf}, and what nobody is. */
export function payoutOf(state: NightState): Payout {
  const [pot, prizes, { supplies, short }] = [potOf(state), prizesOf(state), budgetOf(state)];
  const parts = prizes.flatMap(({ kind, winners }) => winners.map((one) => ({ ...one, kind })));
  const owed = [...state.players.keys()]
    .map((player) => {
      const own = parts.filter((part) => part.player === player && part.amount > 0);
      const amount = sum(own.map((part) => part.amount));
      return { player, amount, awards: own.map(({ kind }) => kind) };
    })
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount);
  const paid = sum(owed.map(({ amount }) => amount));
  const spread = PRIZE_KINDS.filter(
    (kind) => paid > 0 && weightOf(state, kind) > 0 && !parts.some((part) => part.kind === kind),
  );
  return { pot, owed, supplies, leftOver: pot - supplies - paid, short, spread };
}

/** Says why a player can't be named as the winner of an award's roll-off. */
export function checkTieBreak(
  state: NightState,
  { award, player }: Extract<NightMove, { type: "break-tie" }>,
): Refusal | undefined {
  const tied = winnersOf(state).find(({ kind }) => kind === award)?.tied ?? [];
  if (player === undefined || tied.includes(player)) return undefined;
  return { code: "impossible-result", message: "Only those who tie for an award roll off for it." };
}

function weightOf({ stakes }: NightState, kind: PrizeKind): number {
  return (stakes?.amounts ?? stakes?.shares)?.[kind] ?? 0;
}

/**
 * The award that pays each of its winners the most is given first, so that with one prize each a
 * person keeps the one that pays them more.
 */
function winnersOf(state: NightState): Won[] {
  const { sheets, noShows = [], stakes, tieBreaks } = state;
  const points = pointsOf(state);
  const isScored = sheets.some(({ wins }) => wins > 0) && !points.includes(undefined);
  const leaders = (kind: PrizeKind, out: readonly number[]): Pick<Won, "players" | "count"> => {
    if (kind === "points") return leadersOf(points, out);
    if (kind === "travellingDie") return { players: [dieHolderWithout(state, out) ?? []].flat() };
    const counts = sheets.map((sheet) => sheet[kind]);
    return leadersOf(counts, out);
  };
  const served: number[] = [];
  const asItStands = (kind: PrizeKind): Won => {
    const { players: tied, count } = leaders(kind, [...noShows, ...served]);
    const first = served.length > 0 ? leaders(kind, noShows).players : [];
    const passedOver = first.filter((player) => served.includes(player));
    const named = tied.filter((player) => player === tieBreaks?.[kind]);
    const players = named.length > 0 ? named : tied;
    return { kind, count, tied, players, ...(passedOver.length > 0 && { passedOver }) };
  };
  const paysEach = ({ kind, players }: Won): number =>
    players.length > 0 ? weightOf(state, kind) / players.length : 0;
  const give = (kinds: readonly PrizeKind[]): Won[] => {
    const [best] = kinds.map(asItStands).sort((a, b) => paysEach(b) - paysEach(a));
    if (!best) return [];
    if (stakes?.onePrizeEach) served.push(...best.players);
    return [best, ...give(kinds.filter((kind) => kind !== best.kind))];
  };
  return give(PRIZE_KINDS.filter((kind) => kind !== "points" || isScored)).sort(
    (a, b) => PRIZE_KINDS.indexOf(a.kind) - PRIZE_KINDS.indexOf(b.kind),
  );
}
