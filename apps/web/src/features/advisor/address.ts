import { cardText, parseDice, readCard } from "@rattlecup/client/coach";
import { ROLLS_LEFT } from "@rattlecup/client/games/yahtzee";
import { listOf, messageOf } from "@rattlecup/client/text";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { type Boxes, JOKER_RULES, type JokerRule } from "@rattlecup/engine/yahtzee";

/** What the advisor is asked. Whether it can occur in a game is for the engine to say. */
export interface Question {
  readonly dice: readonly number[];
  readonly rollsLeft: number;
  readonly boxes: Boxes<BoxId>;
  readonly rules: JokerRule;
  /** Why some of the address could not be read. The rest is used, and the page warns of the gap. */
  readonly unread?: string;
}

const PROBLEMS_SHOWN = 3;

/** What the page shows when its address gives no position. */
const EXAMPLE: Question = {
  dice: [2, 3, 3, 4, 6],
  rollsLeft: 2,
  boxes: {},
  rules: JOKER_RULES[0],
};

/** Reads `?dice=11666&rolls-left=1&card=ones=3,yahtzee=50&rules=free`. Any part may be missing. */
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
  function readBoxes(text: string): Boxes<BoxId> {
    const card = readCard(text);
    problems.push(...card.problems.map(messageOf));
    return card.boxes;
  }
  return {
    dice: read("dice", parseDice, EXAMPLE.dice),
    rollsLeft: read("rolls-left", oneOf(ROLLS_LEFT, "rolls left"), EXAMPLE.rollsLeft),
    boxes: read("card", readBoxes, EXAMPLE.boxes),
    rules: read("rules", oneOf(JOKER_RULES, "rules"), EXAMPLE.rules),
    unread: problems.slice(0, PROBLEMS_SHOWN).join(" ") || undefined,
  };
}

/** The query that {@link readAddress} reads back. None of its characters needs escaping. */
export function addressOf({ dice, rollsLeft, boxes, rules }: Question): string {
  const parts = [`dice=${dice.join("")}`, `rolls-left=${rollsLeft}`];
  if (cardText(boxes)) parts.push(`card=${cardText(boxes)}`);
  if (rules !== EXAMPLE.rules) parts.push(`rules=${rules}`);
  return `?${parts.join("&")}`;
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
