import { type NightState, type Prize, payoutOf, potOf } from "@rattlecup/engine/night";
import { count, listOf } from "../../../text/words.ts";
import { AWARD_TITLES, nameOf } from "../words.ts";
import { money } from "./money.ts";

/** One person who is owed money. */
export interface PayoutLine {
  readonly name: string;
  readonly amount: string;
  /** What it is for: "Most Buncos, Most wins". */
  readonly awards: string;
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

/** Says who would have had an award if they had no other prize, or nothing. */
export function describePassedOver(state: NightState, prize: Prize): string | undefined {
  const { passedOver } = prize;
  if (!passedOver) return undefined;
  return `${namesOf(state, passedOver)} already ${passedOver.length > 1 ? "have prizes" : "has a prize"}.`;
}

/** One line for each person who is owed money, the most first. */
export function payoutLines(state: NightState): PayoutLine[] {
  return payoutOf(state).owed.map(({ player, amount, awards }) => ({
    name: nameOf(state, player),
    amount: money(amount),
    awards: awards.map((kind) => AWARD_TITLES[kind]).join(", "),
  }));
}

/** A sentence for each thing that makes the prizes differ from the host's figures, or from the pot. */
export function payoutNotes(state: NightState): string[] {
  const { pot, owed, supplies, leftOver, short, spread } = payoutOf(state);
  const { noShows = [], stakes } = state;
  const unwon = listOf(spread.map((kind) => AWARD_TITLES[kind]));
  const whose = `${spread.length > 1 ? "their" : "its"} ${stakes?.amounts ? "money" : "share"}`;
  const outOf = pot > 0 ? "the pot and the awards" : "the awards";
  // Money that was spread may make up for what is short.
  const cut = spread.length > 0 ? "" : ", so every prize is cut in proportion";
  return [
    noShows.length > 0 &&
      `${namesOf(state, noShows)} didn't come, and ${noShows.length > 1 ? "are" : "is"} out of ${outOf}.`,
    supplies > 0 && `${money(supplies)} is held back for supplies.`,
    short > 0 && owed.length > 0 && `The pot is ${money(short)} short of the amounts${cut}.`,
    spread.length > 0 && `Nobody won ${unwon}, so ${whose} was spread over the other awards.`,
    leftOver > 0 && `${money(leftOver)} is left in the pot.`,
  ].filter((note) => note !== false);
}

function namesOf(state: NightState, players: readonly number[]): string {
  return listOf(players.map((player) => nameOf(state, player)));
}
