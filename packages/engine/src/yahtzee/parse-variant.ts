import * as v from "valibot";
import { SIDES } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";
import { frozen } from "../frozen.ts";
import { sum } from "../lists.ts";
import { oneOf, type Parsed, parse, parseOrThrow, wholeNumber } from "../record/parse.ts";
import { isSameName, nameSchema } from "../record/players.ts";
import { VARIANTS } from "./built-in.ts";
import { UPPER_BOXES } from "./points.ts";
import { withRules, yahtzeeWith } from "./standard-card.ts";
import {
  DICE_COUNT,
  isForFiveAlike,
  JOKER_RULES,
  type JokerRule,
  type LowerBox,
  VARIANT_LIMITS,
  type Variant,
} from "./variant.ts";

/** One of {@link JOKER_RULES}, as a set-up's `rules`. */
export const rulesSchema: v.GenericSchema<unknown, JokerRule> = oneOf(JOKER_RULES, "The rules");

// An object lists keys that are whole numbers first, and a card lists its boxes as they were filled.
const ID = /^(?!\d+$)[\p{L}\p{M}\p{N}_-]{1,40}$/u;

/** A field with one message for whatever is wrong with it. */
function field<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  wanted: string,
): v.GenericSchema<unknown, Value> {
  return v.message(schema, `The field "${key}" must be ${wanted}.`);
}

const points = (key: string): v.GenericSchema<unknown, number> =>
  wholeNumber(0, VARIANT_LIMITS.points, `The field "${key}"`);
const name = v.pipe(
  v.unknown(),
  v.check(
    (text) => v.is(nameSchema, text),
    'The field "name" must be one line of 1 to 40 characters.',
  ),
  nameSchema,
);
const numbersUpTo = (most: number): v.GenericSchema<unknown, number[]> =>
  v.pipe(
    v.custom<number[]>(
      (list) =>
        Array.isArray(list) &&
        list.length > 0 &&
        list.length <= DICE_COUNT &&
        list.every((number) => Number.isInteger(number) && number >= 1 && number <= most),
    ),
    // The variant is frozen, and the caller's own list must not be.
    v.transform((list) => [...list]),
  );

const boxSchema: v.GenericSchema<unknown, LowerBox> = v.pipe(
  v.strictObject({
    id: field(
      "id",
      v.pipe(v.string(), v.regex(ID)),
      "up to 40 letters and digits, with no spaces, and not a number",
    ),
    name,
    alike: v.optional(
      field(
        "alike",
        v.pipe(
          numbersUpTo(DICE_COUNT),
          v.check((counts) => sum(counts) <= DICE_COUNT),
        ),
        "a list of counts that add up to 5 or fewer, such as [3, 2]",
      ),
    ),
    run: v.optional(wholeNumber(1, DICE_COUNT, 'The field "run"')),
    faces: v.optional(
      field(
        "faces",
        v.pipe(
          numbersUpTo(SIDES),
          v.check((faces) => new Set(faces).size === faces.length),
        ),
        "a list of up to five different faces from 1 to 6",
      ),
    ),
    orFiveAlike: v.optional(field("orFiveAlike", v.boolean(), "true or false")),
    points: v.union(
      [v.picklist(["sum", "matched"]), points("points")],
      ({ input }) =>
        `The field "points" must be "sum", "matched" or a whole number from 0 to ${VARIANT_LIMITS.points}, not ${quote(input)}.`,
    ),
    plus: v.optional(points("plus")),
  }),
  v.check(
    ({ alike, run, faces }) => [alike, run, faces].filter(Boolean).length <= 1,
    'Give only one of the fields "alike", "run" and "faces".',
  ),
);

const variantSchema = v.strictObject({
  name,
  rolls: v.optional(wholeNumber(1, VARIANT_LIMITS.rolls, 'The field "rolls"'), 3),
  inOrder: v.optional(field("inOrder", v.boolean(), "true or false"), false),
  bonus: v.optional(
    v.strictObject(
      {
        at: wholeNumber(1, VARIANT_LIMITS.bonusAt, 'The field "bonus.at"'),
        points: points("bonus.points"),
      },
      'The field "bonus" must have just "at" and "points", such as { "at": 63, "points": 35 }.',
    ),
  ),
  extra: v.optional(
    v.strictObject(
      {
        bonus: v.optional(points("extra.bonus"), 0),
        joker: v.optional(oneOf(JOKER_RULES, 'The field "extra.joker"'), "none"),
      },
      'The field "extra" can have only "bonus" and "joker", such as { "bonus": 100, "joker": "free" }.',
    ),
  ),
  lower: v.custom<unknown[]>(
    (list) => Array.isArray(list) && list.length > 0 && list.length <= VARIANT_LIMITS.lowerBoxes,
    `The field "lower" must be a list of 1 to ${VARIANT_LIMITS.lowerBoxes} boxes.`,
  ),
});

/**
 * Checks a variant and fills in its defaults, or finds a built-in one by its name. `rules` replace
 * its `extra`, if it has one. Throws `invalid-setup`, with a sentence that names the box and the field.
 */
export function parseVariant(input: unknown, rules?: JokerRule): Variant {
  const checked = checkVariant(input);
  if (!checked.ok) throw new RattlecupError("invalid-setup", checked.fault);
  if (rules === undefined) return checked.value;
  return withRules(checked.value, parseOrThrow(rulesSchema, rules, "invalid-setup"));
}

/** The variant that a game's `config` stands for. Without one of its own, that is Yahtzee. */
export function variantOf(config: {
  readonly variant?: Variant;
  readonly rules?: JokerRule;
}): Variant {
  return config.variant ?? yahtzeeWith(config.rules ?? "forced");
}

/** Like {@link parseVariant}, but it gives the fault and doesn't throw. */
export function checkVariant(input: unknown): Parsed<Variant> {
  if (typeof input === "string") return builtIn(input);
  const outline = parse(variantSchema, input);
  if (!outline.ok) return outline;
  const lower: LowerBox[] = [];
  for (const [index, given] of outline.value.lower.entries()) {
    const box = parse(boxSchema, given);
    const fault = box.ok ? findIdError(box.value.id, lower) : box.fault;
    if (fault) return { ok: false, fault: `${describeBox(given, index)} has a mistake. ${fault}` };
    if (box.ok) lower.push(box.value);
  }
  const { extra, ...variant } = { ...outline.value, lower };
  if (!extra) return { ok: true, value: frozen(variant) };
  if (lower.filter(isForFiveAlike).length !== 1)
    return { ok: false, fault: 'The field "extra" needs exactly one box with "alike": [5].' };
  const joker = variant.inOrder ? "none" : extra.joker;
  return { ok: true, value: frozen({ ...variant, extra: { ...extra, joker } }) };
}

function builtIn(typed: string): Parsed<Variant> {
  const [, value] =
    Object.entries(VARIANTS).find((pair) =>
      [pair[0], pair[1].name].some((name) => typed.length < 100 && isSameName(name, typed)),
    ) ?? [];
  if (value) return { ok: true, value };
  const names = Object.keys(VARIANTS).join(", ");
  return { ok: false, fault: `There is no variant called ${quote(typed)}. There are ${names}.` };
}

function findIdError(id: string, earlier: readonly LowerBox[]): string | undefined {
  // A card's boxes are an object's fields, and a typed card also lists its extraYahtzees.
  if (id in {} || id.toLowerCase() === "extrayahtzees")
    return `The field "id" can't be ${quote(id)}, which is reserved.`;
  const isTaken = [...UPPER_BOXES, ...earlier].some(
    (other) => other.id.toLowerCase() === id.toLowerCase(),
  );
  return isTaken ? `The field "id" is ${quote(id)}, which another box has too.` : undefined;
}

function describeBox(given: unknown, index: number): string {
  const { name, id } = Object(given);
  const labels = [...new Set([name, id])].filter((text) => typeof text === "string" && text.trim());
  return `Lower box ${index + 1}${labels.length > 0 ? ` (${labels.map(quote).join(", ")})` : ""}`;
}
