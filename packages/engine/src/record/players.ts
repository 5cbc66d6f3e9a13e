import * as v from "valibot";
import { CONTROL_CHARACTERS, quote } from "../errors.ts";
import { frozen } from "../frozen.ts";
import { oneOf, parseOrThrow } from "./parse.ts";

/** How well a computer player plays. Bunco has no choices, so there the levels play alike. */
export const BOT_LEVELS = frozen(["easy", "medium", "expert"]);

/** One of {@link BOT_LEVELS}. */
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Someone in a game. Entries name a player by their index in the game's list, from 0. */
export interface Player {
  readonly name: string;
  /** Present for a computer player. */
  readonly bot?: BotLevel;
}

/** The most players in Yahtzee or quick Bunco. */
export const MAX_PLAYERS = 8;

/** The longest name, in Unicode code points. */
export const MAX_NAME_LENGTH = 40;

const VISIBLE_CHARACTER = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{M}]/u;

function tooLong({ input }: { input: string }): string {
  return `The name ${quote(input)} is longer than ${MAX_NAME_LENGTH} characters.`;
}

/** A name, tidied and safe to show. */
export const nameSchema: v.GenericSchema<unknown, string> = v.pipe(
  v.string(({ input }) => `A name is text, not ${quote(input)}.`),
  v.transform((name) => name.trim()),
  // Normalising a long run of accents takes time with the square of its length.
  v.maxLength(MAX_NAME_LENGTH * 10, tooLong),
  v.transform((name) => name.normalize("NFC")),
  v.regex(VISIBLE_CHARACTER, "A name can't be empty."),
  v.check(
    (name) => name.search(CONTROL_CHARACTERS) < 0,
    ({ input }) => `The name ${quote(input)} has a control character in it.`,
  ),
  v.check((name) => [...name].length <= MAX_NAME_LENGTH, tooLong),
);

/** Trims and normalises a player's name. Throws `invalid-setup` if it can't be used. */
export function parseName(name: unknown): string {
  return parseOrThrow(nameSchema, name, "invalid-setup");
}

/** A player, given as a name or in full. */
const playerSchema: v.GenericSchema<unknown, Player> = v.pipe(
  v.unknown(),
  v.transform((player) => (typeof player === "object" && player ? player : { name: player })),
  v.strictObject({ name: nameSchema, bot: v.optional(oneOf(BOT_LEVELS, "A computer's level")) }),
);

/** What is left of a name when everything that doesn't tell two people apart is taken away. */
function folded(name: string): string {
  return name.trim().normalize("NFC").toLowerCase();
}

/**
 * Whether two names are the same person's. Letter case, spaces at the ends and the way in which an
 * accent is encoded make no difference.
 */
export function isSameName(a: string, b: string): boolean {
  return folded(a) === folded(b);
}

/** The first name that two players share. */
function repeatedName(players: readonly Player[]): string | undefined {
  const seen = new Set<string>();
  for (const { name } of players) {
    if (seen.has(folded(name))) return name;
    seen.add(folded(name));
  }
  return undefined;
}

/** Between `least` and `most` players, who can be told apart by name. */
export function playersSchema(least: number, most: number): v.GenericSchema<unknown, Player[]> {
  const wrongCount = ({ input }: { input: unknown[] }): string =>
    `This game is for ${least} to ${most} players, not ${input.length}.`;
  return v.pipe(
    v.array(v.unknown(), ({ input }) => `The players are a list of names, not ${quote(input)}.`),
    v.check(({ length }) => length >= least && length <= most, wrongCount),
    v.array(playerSchema),
    v.check(
      (players) => repeatedName(players) === undefined,
      ({ input }) =>
        `Two players are called ${quote(repeatedName(input))}: add an initial to tell them apart.`,
    ),
  );
}

/**
 * Checks and tidies a list of names or players as `startGame` does, without starting a game. How
 * many there may be depends on the game, and is not checked. Throws `invalid-setup` for a name that
 * can't be used or is there twice.
 */
export function parsePlayers(list: unknown): Player[] {
  return parseOrThrow(playersSchema(0, Infinity), list, "invalid-setup");
}
