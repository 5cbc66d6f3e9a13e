import { type CardInput, type CardsInPlay, cardTotals } from "@rattlecup/engine/yahtzee";
import type { Feats } from "../descriptor.ts";

/** What one player's card has earned, on the screen or on a score pad. */
export function featsOf({ state }: { readonly state: CardsInPlay }, player: number): Feats {
  const card: CardInput = state.cards[player] ?? { boxes: {} };
  return { upperBonus: cardTotals(card).upperBonus > 0, yahtzee: Boolean(card.boxes.yahtzee) };
}
