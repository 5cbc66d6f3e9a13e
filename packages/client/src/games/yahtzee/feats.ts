import {
  type BoxId,
  type CardInput,
  type CardsInPlay,
  isForFiveAlike,
  scoringOf,
} from "@rattlecup/engine/yahtzee";
import type { Details } from "../descriptor.ts";

/** What one player's card has earned, on the screen or on a score pad. It lacks what the card can't earn. */
export function detailsOf(
  { state }: { readonly state: CardsInPlay<BoxId> },
  player: number,
): Details {
  const { variant, cards } = state;
  const card: CardInput<BoxId> = cards[player] ?? { boxes: {} };
  const { upperNeeded } = scoringOf(variant).totals(card);
  const fiveAlike = variant.lower.filter(isForFiveAlike);
  const feats = {
    ...(variant.bonus && { upperBonus: upperNeeded === 0 }),
    ...(fiveAlike.length > 0 && { yahtzee: fiveAlike.some(({ id }) => card.boxes[id]) }),
  };
  return { feats, boxes: scoringOf(variant).boxes.map(({ id }) => card.boxes[id] ?? 0) };
}
