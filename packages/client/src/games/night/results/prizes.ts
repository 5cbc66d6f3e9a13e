import {
  type NightState,
  PRIZE_KINDS,
  type Prize,
  type PrizeKind,
  potOf,
  type Stakes,
} from "@rattlecup/engine/night";
import { quoted } from "../../../text/printable.ts";
import { count, listOf } from "../../../text/words.ts";
import { nameOf } from "../words.ts";

/** The shares that a host starts from, in percent. */
const USUAL_SHARES: Stakes["shares"] = {
  buncos: 40,
  wins: 30,
  points: 0,
  miniBuncos: 10,
  losses: 10,
  travellingDie: 10,
};

const AMOUNT = /^\p{Sc}?\s*(\d{0,6})(?:[.,](\d{1,2}))?\s*\p{Sc}?$/u;

/** An amount in hundredths, as people write it: "20", or "12.50". The app knows no currency. */
export function money(hundredths: number): string {
  return (hundredths / 100).toFixed(hundredths % 100 === 0 ? 0 : 2);
}

/** Reads a stake such as "5", "$2.50" or "2,50", and shares such as "40" or "40%". Throws a sentence. */
export function parsePrizeForm(
  stake: string,
  shares: Readonly<Partial<Record<PrizeKind, string>>>,
): Stakes {
  const [isAmount, whole, part = ""] = AMOUNT.exec(stake.normalize("NFKC").trim()) ?? [];
  if (isAmount === undefined)
    throw new Error(`The stake is an amount such as 5 or 2.50, not ${quoted(stake)}.`);
  const hundredths = Number(whole) * 100 + Number(part.padEnd(2, "0"));
  const percents = Object.entries(shares).map(([kind, typed]) => {
    const digits = typed.normalize("NFKC").replace("%", "").trim();
    if (!/^\d{0,3}$/.test(digits))
      throw new Error(`A share is a whole percentage, not ${quoted(typed)}.`);
    return [kind, Number(digits)] as const;
  });
  const total = percents.reduce((sum, [, percent]) => sum + percent, 0);
  if (hundredths > 0 && total !== 100)
    throw new Error(`The shares add up to ${total}%, and need to make 100%.`);
  return { stake: hundredths, shares: Object.fromEntries(percents) };
}

/** Stakes as a form shows them. Without any, it has no stake and the usual shares. */
export function prizeFormOf(stakes: Stakes | undefined): {
  stake: string;
  shares: Record<PrizeKind, string>;
} {
  const { stake = 0, shares = USUAL_SHARES } = stakes ?? {};
  const typed = PRIZE_KINDS.map((kind) => [kind, `${shares[kind] ?? 0}`]);
  return { stake: stake > 0 ? money(stake) : "", shares: Object.fromEntries(typed) };
}

/** "The pot is 60, from 12 people at 5 each.", or nothing if there is none. */
export function describePot(state: NightState): string | undefined {
  const [pot, stake = 0] = [potOf(state), state.stakes?.stake];
  if (pot === 0) return undefined;
  return `The pot is ${money(pot)}, from ${count(pot / stake, "person", "people")} at ${money(stake)} each.`;
}

/** Who won an award: "Ann and Bo", or "Nobody". */
export function awardWinners(state: NightState, { winners }: Prize): string {
  return listOf(winners.map(({ player }) => nameOf(state, player))) || "Nobody";
}

/** What an award pays: "20", "10 each" or "3.33 each, but 3.34 for Ann". Nothing, if it pays nothing. */
export function describePayout(state: NightState, { winners }: Prize): string | undefined {
  const least = winners.at(-1)?.amount ?? 0;
  // What can't be divided goes to the first few, a hundredth each.
  const lucky = winners.filter(({ amount }) => amount > least);
  if (least === 0 && lucky.length === 0) return undefined;
  const each = `${money(least)}${winners.length > 1 ? " each" : ""}`;
  const names = listOf(lucky.map(({ player }) => nameOf(state, player)));
  return lucky.length === 0 ? each : `${each}, but ${money(least + 1)} for ${names}`;
}
