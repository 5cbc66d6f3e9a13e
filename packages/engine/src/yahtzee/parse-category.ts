import { quote, RattlecupError } from "../errors.ts";
import { CATEGORIES, type Category } from "./categories.ts";

/** What people write for a box besides its name, with spaces and punctuation left out. */
const NICKNAMES: Readonly<Record<Category, readonly string[]>> = {
  ones: ["1s", "aces"],
  twos: ["2s"],
  threes: ["3s"],
  fours: ["4s"],
  fives: ["5s"],
  sixes: ["6s"],
  threeOfAKind: ["3ofakind", "3kind", "3k"],
  fourOfAKind: ["4ofakind", "4kind", "4k"],
  fullHouse: ["fh"],
  smallStraight: ["smstraight", "ss"],
  largeStraight: ["lgstraight", "ls"],
  chance: [],
  yahtzee: [],
};

/**
 * Reads a box's name as people type it: "Full House", "fullHouse", "3 of a kind", "aces" or "ls",
 * in any letter case. Throws `invalid-category`.
 */
export function parseCategory(text: string): Category {
  // NFKC turns the full-width letters and digits of East Asian keyboards into plain ones.
  const typed = typeof text === "string" ? text.normalize("NFKC") : "";
  const key = typed.toLowerCase().replace(/[\s_.'-]/g, "");
  const category = CATEGORIES.find(
    (category) => category.toLowerCase() === key || NICKNAMES[category].includes(key),
  );
  if (category) return category;
  throw new RattlecupError(
    "invalid-category",
    `There is no box called ${quote(text)}. The boxes are ${CATEGORIES.join(", ")}.`,
  );
}
