import { type ErrorCode, RattlecupError } from "@rattlecup/engine";
import {
  type BoxId,
  type Card,
  type CardInput,
  scoringOf,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { quoted } from "../text/printable.ts";
import { boxName, extraName } from "../variants/names.ts";

/** The longest roll or card that is read, in characters. A full card of Yahtzee needs about 200. */
const MAX_LENGTH = 2000;
const EXTRAS = /^extra[ _-]?yahtzees$/i;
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
 * Reads "ones=3,yahtzee=50,extraYahtzees=2" or "Ones: 3; Full House 25". Whether a box can hold its
 * points is left to the engine.
 */
export function parseCard(text: string, variant: Variant): Card<BoxId> {
  const { card, problems } = readCard(text, variant);
  if (problems[0]) throw problems[0];
  return card;
}

/** Like {@link parseCard}, but keeps every entry that it can read, and lists the faults in the others. */
export function readCard(
  text: string,
  variant: Variant,
): { card: Card<BoxId>; problems: unknown[] } {
  const scoring = scoringOf(variant);
  const entries = tidy(text, "invalid-position")
    .replace(/[^\S\r\n]*[=:][^\S\r\n]*/g, "=")
    .replace(/(=[^\s,;]+)\s/g, "$1,")
    .split(/[,;\r\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
  const boxes: Partial<Record<BoxId, number>> = {};
  const problems: unknown[] = [];
  let extras: number | undefined;
  for (const entry of entries) {
    try {
      const [, name, points] = /^(.+?)(?:=|\s+)(-?\d+)$/.exec(entry) ?? [];
      if (!name) throw refusal(`Give a box and its points, as in ones=3, not ${quoted(entry)}.`);
      if (EXTRAS.test(name)) {
        if (extras !== undefined) throw refusal("extraYahtzees is on the card twice.");
        extras = Number(points);
        continue;
      }
      const id = scoring.parseBox(name);
      if (id in boxes) throw refusal(`${boxName(variant, id)} is on the card twice.`);
      boxes[id] = Number(points);
    } catch (error) {
      problems.push(error);
    }
  }
  const fault = extras ? findExtrasError(extras, boxes, variant) : undefined;
  const yahtzeeBonus = fault ? 0 : (extras ?? 0) * scoring.extraBonus(boxes);
  return {
    card: { boxes, yahtzeeBonus },
    problems: fault ? [...problems, refusal(fault)] : problems,
  };
}

/** Writes a card so that {@link parseCard} reads it back. */
export function cardText({ boxes, yahtzeeBonus }: CardInput<BoxId>, variant: Variant): string {
  const scoring = scoringOf(variant);
  const filled = scoring.boxes.flatMap(({ id }) =>
    boxes[id] === undefined ? [] : `${id}=${boxes[id]}`,
  );
  const extras = yahtzeeBonus ? [`extraYahtzees=${yahtzeeBonus / scoring.extraBonus(boxes)}`] : [];
  return [...filled, ...extras].join(",");
}

function findExtrasError(
  extras: number,
  boxes: Card<BoxId>["boxes"],
  variant: Variant,
): string | undefined {
  const scoring = scoringOf(variant);
  if (!variant.extra?.bonus) return "These rules have no bonus for extra Yahtzees.";
  if (scoring.extraBonus(boxes) === 0)
    return `Extra Yahtzees earn a bonus only once ${extraName(variant)} holds points.`;
  const most = scoring.mostExtras(boxes);
  if (extras >= 0 && extras <= most) return undefined;
  return `Each extra Yahtzee fills a box, so this card can have up to ${most} of them, not ${extras}.`;
}

// NFKC turns the full-width digits and commas of East Asian keyboards into plain ones.
function tidy(text: string, code: ErrorCode): string {
  if (text.length <= MAX_LENGTH) return text.normalize("NFKC");
  throw new RattlecupError(code, `That is too long for a position: over ${MAX_LENGTH} characters.`);
}

function refusal(message: string): RattlecupError {
  return new RattlecupError("invalid-position", message);
}

/** The highest total that can be asked for, which is well above a perfect game on any card. */
export const MAX_TARGET = 100_000;
