import { BOT_LEVELS, parseName, RattlecupError } from "@rattlecup/engine";
import {
  hex256Schema,
  MAX_NONCE_LENGTH,
  MAX_SUMMARIES,
  PACES,
  ROOM_KINDS,
} from "@rattlecup/protocol";
import * as v from "valibot";
import { malformed } from "../errors.ts";
import { isObject } from "./read-body.ts";

const MAX_ID_LENGTH = 128;
const MAX_ENDPOINT_LENGTH = 2000;

/** A field with one message for whatever is wrong with it. No message repeats the input. */
export function field<Value>(
  schema: v.GenericSchema<unknown, Value>,
  message: string,
): v.GenericSchema<unknown, Value> {
  return v.custom<Value>((input) => v.is(schema, input), message);
}

/** A body with these fields, whose message names one that is missing. */
export function body<Fields extends v.ObjectEntries>(
  fields: Fields,
): v.ObjectSchema<Fields, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(fields, ({ expected }) => `The field ${expected} is missing.`);
}

const wholeNumber = (name: string): v.GenericSchema<unknown, number> =>
  field(
    v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    `"${name}" is a whole number from 0 up.`,
  );

const nonce = v.optional(
  field(
    v.pipe(v.string(), v.maxLength(MAX_NONCE_LENGTH)),
    `A nonce is text of up to ${MAX_NONCE_LENGTH} characters.`,
  ),
);
const setup = v.custom<object>(isObject, "A set-up is an object.");
const game = v.picklist(ROOM_KINDS, `The game must be one of ${ROOM_KINDS.join(", ")}.`);
const level = v.picklist(BOT_LEVELS, `The level must be one of ${BOT_LEVELS.join(", ")}.`);
const token = field(hex256Schema, "A token is 64 lower-case hexadecimal digits.");
const id = field(
  v.union([v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_ID_LENGTH)), v.number()]),
  `An id is a number, or text of 1 to ${MAX_ID_LENGTH} characters.`,
);

const pace = v.optional(v.picklist(PACES, `The pace must be one of ${PACES.join(", ")}.`));
const seats = field(
  v.pipe(v.array(v.object({ code: v.string(), token: hex256Schema })), v.maxLength(MAX_SUMMARIES)),
  `"seats" is a list of up to ${MAX_SUMMARIES} rooms, each with a code and a token.`,
);
const subscription = field(
  v.nullable(
    v.object({
      endpoint: v.pipe(v.string(), v.maxLength(MAX_ENDPOINT_LENGTH)),
      keys: v.object({
        p256dh: v.pipe(v.string(), v.regex(/^[\w-]{87}=?$/)),
        auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/)),
      }),
    }),
  ),
  "A subscription is null, or what a browser's PushSubscription.toJSON() gives.",
);

/** What each route takes. Fields that a route does not know are ignored. */
export const BODIES = {
  create: body({ game, name: v.unknown(), setup: v.optional(setup), pace }),
  join: body({
    name: v.unknown(),
    bot: v.optional(v.literal("custom", 'A bot joins with "bot": "custom".')),
    nonce,
    token: v.optional(token),
  }),
  setup: body({
    setup: v.optional(setup),
    rosterWas: v.optional(field(v.array(v.string()), '"rosterWas" is a list of names.')),
    pace,
    isLocked: v.optional(field(v.boolean(), '"isLocked" is true or false.')),
  }),
  token: body({ token }),
  pass: body({ token, pass: field(v.string(), "A pass is text.") }),
  claim: body({ token, seat: wholeNumber("seat") }),
  answer: body({
    claim: wholeNumber("claim"),
    admit: field(v.boolean(), '"admit" is true or false.'),
  }),
  push: body({ subscription }),
  summaries: body({ seats }),
  computer: body({ level: v.optional(level) }),
  seat: body({ seat: wholeNumber("seat") }),
  start: body({ nonce }),
  move: body({ id, at: wholeNumber("at"), move: v.custom(isObject, "A move is an object.") }),
};

/** Checks a body against its schema, and throws a 400 that names the first fault. */
export function checked<Body>(schema: v.GenericSchema<unknown, Body>, input: object): Body {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw malformed(result.issues[0].message);
  return result.output;
}

/** A name that the engine accepts and that is within this server's limit, or else a 400. */
export function checkedName(input: unknown, maxLength: number): string {
  let name: string;
  try {
    name = parseName(input);
  } catch (error) {
    throw error instanceof RattlecupError ? malformed(error.message) : error;
  }
  if ([...name].length > maxLength) throw malformed(`A name has up to ${maxLength} characters.`);
  return name;
}
