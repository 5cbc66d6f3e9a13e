import { cardText, MAX_TARGET, parseDice, readCard } from "@rattlecup/client/coach";
import { rollsLeftIn } from "@rattlecup/client/games/yahtzee";
import { listOf, messageOf } from "@rattlecup/client/text";
import {
  type Boxes,
  type BoxId,
  type Card,
  JOKER_RULES,
  parseVariant,
  scoringOf,
  standardRulesOf,
  VARIANTS,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { readVariantParameter, variantParameter } from "../../games/yahtzee/cards/address.ts";

/** What the advisor is asked. Whether it can occur in a game is for the engine to say. */
export interface Question {
  readonly dice: readonly number[];
  readonly rollsLeft: number;
  readonly boxes: Boxes<BoxId>;
  /** How many extra Yahtzees have earned a bonus. */
  readonly extras: number;
  readonly variant: Variant;
  /** The final total to play for, in place of the highest average. */
  readonly target?: number;
  /** Why some of the address could not be read. The rest is used, and the page warns of the gap. */
  readonly unread?: string;
}

const PROBLEMS_SHOWN = 3;

/** What the page shows when its address gives no dice. */
const EXAMPLE_DICE = [2, 3, 3, 4, 6];

/**
 * Reads `?dice=11666&rolls-left=1&card=ones=3,yahtzee=50&target=300&rules=free`, or `variant=yatzy` for
 * another card. Any part may be missing.
 */
export function readAddress(search: string): Question {
  const parts = new URLSearchParams(search);
  const problems: string[] = [];
  function read<Value>(name: string, parse: (text: string) => Value, usual: Value): Value {
    const text = parts.getAll(name).join(",");
    try {
      return text === "" ? usual : parse(text);
    } catch (error) {
      problems.push(messageOf(error));
      return usual;
    }
  }
  const named = read("variant", readVariantParameter, VARIANTS.yahtzee);
  const variant = read(
    "rules",
    (text) => parseVariant(named, oneOf(JOKER_RULES, "rules")(text)),
    named,
  );
  function readFilled(text: string): Card<BoxId> {
    const reading = readCard(text, variant);
    problems.push(...reading.problems.map(messageOf));
    return reading.card;
  }
  const dice = read("dice", parseDice, EXAMPLE_DICE);
  const rollsLeft = read(
    "rolls-left",
    oneOf(rollsLeftIn(variant), "rolls left"),
    variant.rolls - 1,
  );
  const { boxes, yahtzeeBonus } = read("card", readFilled, { boxes: {}, yahtzeeBonus: 0 });
  const extras = yahtzeeBonus && yahtzeeBonus / scoringOf(variant).extraBonus(boxes);
  const target = read<number | undefined>("target", parseTarget, undefined);
  const unread = problems.slice(0, PROBLEMS_SHOWN).join(" ") || undefined;
  return { dice, rollsLeft, boxes, extras, variant, target, unread };
}

/** The query that {@link readAddress} reads back. */
export function addressOf(question: Question): string {
  const { dice, rollsLeft, variant, target } = question;
  const parts = [`dice=${dice.join("")}`, `rolls-left=${rollsLeft}`];
  const card = cardText(cardOf(question), variant);
  const rules = standardRulesOf(variant);
  if (card) parts.push(`card=${encodeURI(card)}`);
  if (target !== undefined) parts.push(`target=${target}`);
  if (!rules) parts.push(`variant=${variantParameter(variant)}`);
  else if (rules !== JOKER_RULES[0]) parts.push(`rules=${rules}`);
  return `?${parts.join("&")}`;
}

/** A question's card, with no more extra Yahtzees than its boxes allow. */
export function cardOf({ boxes, extras, variant }: Question): Card<BoxId> {
  const scoring = scoringOf(variant);
  const counted = Math.min(extras, scoring.mostExtras(boxes));
  return { boxes, yahtzeeBonus: counted * scoring.extraBonus(boxes) };
}

/** A question on another card. It keeps the points that the new card's boxes can hold. */
export function onCard({ boxes, rollsLeft }: Question, variant: Variant): Partial<Question> {
  const scoring = scoringOf(variant);
  const kept = scoring.boxes.flatMap(({ id }) =>
    scoring
      .possiblePoints(id)
      .filter((points) => points === boxes[id])
      .map((points) => [id, points] as const),
  );
  return {
    variant,
    boxes: Object.fromEntries(kept),
    rollsLeft: Math.min(rollsLeft, variant.rolls - 1),
  };
}

/** Reads a target, or throws a sentence that says what one is. */
export function parseTarget(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= MAX_TARGET) return Number(text);
  throw new Error(`A target is a whole number from 0 to ${MAX_TARGET}.`);
}

function oneOf<Value extends string | number>(
  values: readonly Value[],
  subject: string,
): (text: string) => Value {
  return (text) => {
    const value = values.find((value) => String(value) === text.trim().toLowerCase());
    if (value !== undefined) return value;
    throw new Error(`The choices for the ${subject} are ${listOf(values)}.`);
  };
}
