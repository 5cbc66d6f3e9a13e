import { quoted } from "@rattlecup/client/text";
import { Option } from "commander";
import { UsageError } from "./usage-error.ts";

const MAX_GAMES = 1_000_000_000;

/** A parser that tells shell completion which words it takes. */
export interface WordParser<Value = unknown> {
  (text: string): Value;
  readonly words: readonly string[];
  /** Whether it takes several, with commas between them. */
  readonly isList?: boolean;
  /** Whether it takes a file's path in place of a word. */
  readonly takesFile?: boolean;
}

/** Parses a flag or an argument that is one of a few words, in any letter case. */
export function oneOf<Word extends string>(
  words: readonly Word[],
  subject: string,
): WordParser<Word> {
  const parse = (text: string): Word => {
    const word = words.find((word) => word.toLowerCase() === text.trim().toLowerCase());
    if (word !== undefined) return word;
    throw new UsageError(`${subject} must be one of ${words.join(", ")}, not ${quoted(text)}.`);
  };
  return Object.assign(parse, { words });
}

/** Splits a flag's list at ordinary or Japanese commas. A comma at the end is ignored. */
export function splitList(text: string): string[] {
  return text.replace(/[,，、]\s*$/, "").split(/[,，、]/);
}

/** Parses a flag that is a whole number in a range. */
export function wholeNumber(
  least: number,
  most: number,
  subject: string,
): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new UsageError(
      `${subject} must be a whole number from ${least} to ${most}, not ${quoted(text)}.`,
    );
  };
}

/** `--seed`, for any command that rolls. */
export function seedFlag(): Option {
  return new Option("--seed <text>", "roll the same dice every time that this text is given");
}

/** `--column`, beside `--roster`. */
export function columnFlag(): Option {
  return new Option("--column <heading or number>", "the roster's column that holds the names");
}

/** `--coming`, beside `--roster`. It can be repeated. */
export function comingFlag(): Option {
  const help = 'an answer on the roster that means "coming"; repeat it for each, or give all';
  return new Option("--coming <heading=answer>", help).argParser(
    (text: string, earlier: readonly string[] | undefined) => [...(earlier ?? []), text],
  );
}

/** `--card`, for any command that starts from filled boxes. It can be repeated. */
export function cardFlag(purpose: string): Option {
  const help = `${purpose}, such as ones=3,yahtzee=50,extraYahtzees=1`;
  return new Option("--card <boxes>", help).argParser(
    (boxes: string, earlier: string | undefined) => `${earlier ?? ""},${boxes}`,
  );
}

/** `--games`, for any command that plays many. */
export function gamesFlag(usual: number, least = 1): Option {
  return new Option("--games <number>", "how many games to play")
    .argParser(wholeNumber(least, MAX_GAMES, "--games"))
    .default(usual);
}
