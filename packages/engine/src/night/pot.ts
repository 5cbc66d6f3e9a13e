import { itemAt, sum } from "../lists.ts";
import type { NightState } from "./state.ts";

/** The pot in hundredths: a stake from everyone who is there or has had a seat, but for no-shows. */
export function potOf({ stakes, present, rounds, noShows = [] }: NightState): number {
  const sitters = rounds.flatMap(({ tables }) => tables.flatMap(({ seats }) => seats));
  const people = new Set([...present, ...sitters].filter((sitter) => sitter !== null));
  for (const player of noShows) people.delete(player);
  return (stakes?.stake ?? 0) * people.size;
}

/** What the pot is set aside for: supplies first, and then prizes, as far as it goes. */
export function budgetOf(state: NightState): { supplies: number; prizes: number; short: number } {
  const pot = potOf(state);
  const supplies = Math.min(pot, state.stakes?.supplies ?? 0);
  const amounts = state.stakes?.amounts;
  const wanted = amounts ? sum(Object.values(amounts)) : pot - supplies;
  const prizes = Math.min(wanted, pot - supplies);
  return { supplies, prizes, short: wanted - prizes };
}

/** Whole parts in proportion to the weights. What is left goes to those that rounding cost most. */
export function divide(whole: number, weights: readonly number[]): number[] {
  const total = BigInt(sum(weights));
  if (total === 0n) return weights.map(() => 0);
  // The product of two large amounts is more than a number holds exactly.
  const products = weights.map((weight) => BigInt(whole) * BigInt(weight));
  const parts = products.map((product) => Number(product / total));
  const lost = (index: number): number => Number(itemAt(products, index) % total);
  const lucky = [...parts.keys()].sort((a, b) => lost(b) - lost(a)).slice(0, whole - sum(parts));
  return parts.map((part, index) => part + Number(lucky.includes(index)));
}
