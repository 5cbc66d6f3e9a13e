import * as v from "valibot";
import { CONTROL_CHARACTERS, quote, RattlecupError } from "../errors.ts";
import { frozen } from "../frozen.ts";
import { nameKey } from "./look-alikes.ts";
import { oneOf, parseOrThrow } from "./parse.ts";
import type { Refusal } from "./refusal.ts";

/** How well a computer player plays. Bunco has no choices, so there the levels play alike. */
export const BOT_LEVELS = frozen(["easy", "medium", "expert", "champion"]);

/** One of {@link BOT_LEVELS}. */
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Someone in a game. Entries name a player by their index in the game's list, from 0. */
export interface Player {
  readonly name: string;
  /** Present for a computer player: its level, or `custom` for a bot that someone has written. */
  readonly bot?: BotLevel | "custom";
}

/** The most players in Yahtzee or quick Bunco. */
export const MAX_PLAYERS = 8;

/** The longest name, in Unicode code points. */
export const MAX_NAME_LENGTH = 40;

const VISIBLE_CHARACTER = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{M}]/u;

const EMPTY = "A name can't be empty.";

function tooLong({ input }: { input: string }): string {
  return `The name ${quote(input)} is longer than ${MAX_NAME_LENGTH} characters.`;
}

/** A name as a record may hold it: tidied and safe to show. */
export const nameSchema: v.GenericSchema<unknown, string> = v.pipe(
  v.string(({ input }) => `A name is text, not ${quote(input)}.`),
  v.transform((name) => name.trim()),
  // Normalising a long run of accents takes time with the square of its length.
  v.maxLength(MAX_NAME_LENGTH * 10, tooLong),
  v.transform((name) => name.normalize("NFC")),
  v.regex(VISIBLE_CHARACTER, EMPTY),
  v.check(
    (name) => name.search(CONTROL_CHARACTERS) < 0,
    ({ input }) => `The name ${quote(input)} has a control character in it.`,
  ),
  v.check((name) => [...name].length <= MAX_NAME_LENGTH, tooLong),
);

/** Trims and normalises a player's name. Throws `invalid-setup` if it can't be used. */
export function parseName(name: unknown): string {
  const parsed = parseStoredName(name);
  assertNewPlayers([{ name: parsed }]);
  return parsed;
}

/** Like {@link parseName}, but it also takes a blank name that an earlier release let in. */
export function parseStoredName(name: unknown): string {
  return parseOrThrow(nameSchema, name, "invalid-setup");
}

/** A player, given as a name or in full. */
const playerSchema: v.GenericSchema<unknown, Player> = v.pipe(
  v.unknown(),
  v.transform((player) => (typeof player === "object" && player ? player : { name: player })),
  v.strictObject({
    name: nameSchema,
    bot: v.optional(oneOf([...BOT_LEVELS, "custom"], "A computer's level")),
  }),
);

/**
 * Whether two names are the same person's, as names that look alike are. Letter case, spacing,
 * invisible characters and a Cyrillic or Greek letter in place of its Latin twin make no difference.
 */
export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** A sentence about the first name that two players share, if there is one. */
function findNameError(
  players: readonly Player[],
  keyOf: (name: string) => string,
): string | undefined {
  const seen = new Set<string>();
  for (const { name } of players) {
    const key = keyOf(name);
    if (!VISIBLE_CHARACTER.test(key)) return EMPTY;
    if (seen.has(key)) {
      return `Two players are called ${quote(name)}: add an initial to tell them apart.`;
    }
    seen.add(key);
  }
  return undefined;
}

/** Says why the names of people who are new to a game won't do: one is blank, or two look alike. */
function findNewPlayerError(players: readonly Player[]): string | undefined {
  return findNameError(players, nameKey);
}

/** Throws `invalid-setup` if {@link findNewPlayerError} finds a fault. */
export function assertNewPlayers(players: readonly Player[]): void {
  const fault = findNewPlayerError(players);
  if (fault) throw new RattlecupError("invalid-setup", fault);
}

/**
 * Between `least` and `most` players, with no name twice. Names that only look alike pass, because
 * version 1 of the format has them.
 */
export function playersSchema(least: number, most: number): v.GenericSchema<unknown, Player[]> {
  const wrongCount = ({ input }: { input: unknown[] }): string =>
    `This game is for ${least} to ${most} players, not ${input.length}.`;
  const findError = (players: Player[]): string | undefined =>
    findNameError(players, (name) => name);
  return v.pipe(
    v.array(v.unknown(), ({ input }) => `The players are a list of names, not ${quote(input)}.`),
    v.check(({ length }) => length >= least && length <= most, wrongCount),
    v.array(playerSchema),
    v.check(
      (players) => !findError(players),
      ({ input }) => String(findError(input)),
    ),
  );
}

/**
 * Checks and tidies a list of names or players as `startGame` does, without starting a game. How
 * many there may be depends on the game, and is not checked. Throws `invalid-setup` for a name that
 * can't be used or is there twice.
 */
export function parsePlayers(list: unknown): Player[] {
  const players = parseOrThrow(playersSchema(0, Infinity), list, "invalid-setup");
  assertNewPlayers(players);
  return players;
}

/** Says why someone can't take a name beside these other players. */
export function checkName(name: string, others: readonly Player[]): Refusal | undefined {
  const key = nameKey(name);
  const alike = others.filter((other) => nameKey(other.name) === key);
  const message = findNewPlayerError([...alike, { name }]);
  return message ? { code: "bad-name", message } : undefined;
}
