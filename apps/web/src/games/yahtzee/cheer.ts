import { isForFiveAlike, type Variant } from "@rattlecup/engine/yahtzee";

/** What to shout for five alike on a card: "Yahtzee!", "Yacht!" */
export function cheerFor({ lower }: Variant): string {
  return `${lower.find(isForFiveAlike)?.name ?? "Five alike"}!`;
}
