import { type ErrorCode, RattlecupError } from "@rattlecup/engine";
import {
  type Boxes,
  CATEGORIES,
  CATEGORY_NAMES,
  type Category,
  parseCategory,
} from "@rattlecup/engine/yahtzee";
import { quoted } from "../text/printable.ts";

/** The longest roll or card that is read, in characters. A full card needs about 200. */
const MAX_LENGTH = 2000;
const DIE_SYMBOLS = "⚀⚁⚂⚃⚄⚅";

/** Reads "11666", "1 1 6 6 6" or "1,1,6,6,6". Counting the dice is left to the engine. */
export function parseDice(text: string): number[] {
  return [...tidy(text, "invalid-dice").replace(/[\s,;[\]()]/g, "")].map((character) => {
    const face = "123456".indexOf(character) + 1 || DIE_SYMBOLS.indexOf(character) + 1;
    if (face > 0) return face;
    throw new RattlecupError("invalid-dice", `A die shows 1 to 6, not ${quoted(character)}.`);
  });
}

/**
 * Reads "ones=3,yahtzee=50" or "Ones: 3; Full House 25". Whether a box can hold its points is left
 * to the engine.
 */
export function parseCard(text: string): Boxes {
  const { boxes, problems } = readCard(text);
  if (problems[0]) throw problems[0];
  return boxes;
}

/** Like {@link parseCard}, but keeps every entry that it can read, and lists the faults in the others. */
export function readCard(text: string): { boxes: Boxes; problems: unknown[] } {
  const entries = tidy(text, "invalid-position")
    .replace(/[^\S\r\n]*[=:][^\S\r\n]*/g, "=")
    .replace(/(=[^\s,;]+)\s/g, "$1,")
    .split(/[,;\r\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
  const boxes: Partial<Record<Category, number>> = {};
  const problems: unknown[] = [];
  for (const entry of entries) {
    try {
      const [, name, points] = /^(.+?)(?:=|\s+)(-?\d+)$/.exec(entry) ?? [];
      if (!name) throw refusal(`Give a box and its points, as in ones=3, not ${quoted(entry)}.`);
      const category = parseCategory(name);
      if (category in boxes) throw refusal(`${CATEGORY_NAMES[category]} is on the card twice.`);
      boxes[category] = Number(points);
    } catch (error) {
      problems.push(error);
    }
  }
  return { boxes, problems };
}

/** Writes a card so that {@link parseCard} reads it back. */
export function cardText(boxes: Boxes): string {
  const filled = CATEGORIES.filter((category) => boxes[category] !== undefined);
  return filled.map((category) => `${category}=${boxes[category]}`).join(",");
}

// NFKC turns the full-width digits and commas of East Asian keyboards into plain ones.
function tidy(text: string, code: ErrorCode): string {
  if (text.length <= MAX_LENGTH) return text.normalize("NFKC");
  throw new RattlecupError(code, `That is too long for a position: over ${MAX_LENGTH} characters.`);
}

function refusal(message: string): RattlecupError {
  return new RattlecupError("invalid-position", message);
}
