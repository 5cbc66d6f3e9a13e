import { statSync } from "node:fs";
import { parse, resolve } from "node:path";
import { quoted } from "@rattlecup/client/text";
import { BOT_LEVELS, type BotLevel, MAX_NAME_LENGTH } from "@rattlecup/engine";
import { splitList, type WordParser } from "../cli/flags.ts";
import { UsageError } from "../cli/usage-error.ts";

const EXEC = /^\s*exec:/i;

/** A bot as it was typed. Only its `name` may be stored or sent. */
export type BotSpec =
  | { readonly kind: "level"; readonly name: string; readonly level: BotLevel }
  | { readonly kind: "module"; readonly name: string; readonly path: string }
  | { readonly kind: "program"; readonly name: string; readonly command: string };

/** What a bot can be, for a command's help. */
export const BOT_HELP = `${BOT_LEVELS.join(", ")}, a JavaScript module's path, or exec:COMMAND`;

/** Parses a level, `exec:COMMAND` or a module's path. It runs nothing. Completion offers its words. */
export const parseBot: WordParser<BotSpec> = Object.assign(
  (text: string): BotSpec => {
    const level = BOT_LEVELS.find((level) => level === text.trim().toLowerCase());
    if (level) return { kind: "level", name: level, level };
    if (EXEC.test(text)) {
      const command = text.replace(EXEC, "").trim();
      if (command === "")
        throw new UsageError('Put a command after exec:, as in "exec:python3 bot.py".');
      return { kind: "program", name: nameAfter(mainWordOf(command)), command };
    }
    const path = [text, text.trim()].find(isFile);
    if (path) return { kind: "module", name: nameAfter(path), path: resolve(path) };
    throw new UsageError(`${quoted(text)} is neither a level nor a file: a bot is ${BOT_HELP}.`);
  },
  { words: BOT_LEVELS, takesFile: true },
);

/** Parses a flag that lists bots and can be repeated. An `exec:` takes the rest of its flag, commas and all. */
export const parseBots: WordParser<BotSpec[]> = Object.assign(
  (text: string, earlier: readonly BotSpec[] = []): BotSpec[] => {
    if (isFile(text)) return [...earlier, parseBot(text)];
    const [, list = text, program] = /^(?:(.*?)[,，、])??(\s*exec:.*)$/is.exec(text) ?? [];
    const items = program === text ? [text] : [...splitList(list), ...(program ? [program] : [])];
    return [...earlier, ...items.map(parseBot)];
  },
  { words: BOT_LEVELS, isList: true, takesFile: true },
);

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first file among a command's arguments, as in `python3 bot.py`, or else its program. */
function mainWordOf(command: string): string {
  const [program = "", ...args] = (command.match(/(?:"[^"]*"|'[^']*'|[^\s"';&|<>])+/g) ?? [])
    .map((word) => word.replace(/["']/g, ""))
    // A variable's value may be a secret.
    .filter((word) => !/^\w+=/.test(word));
  return args.find(isFile) ?? program;
}

/** A file's name without its folder and extension, made fit to be a player's. */
function nameAfter(path: string): string {
  const words =
    parse(path)
      .name.normalize("NFC")
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]*/gu) ?? [];
  const visible = words.join(" ").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // There is room left for a number that tells two bots of one name apart.
  return (
    [...visible]
      .slice(0, MAX_NAME_LENGTH - 3)
      .join("")
      .trim() || "Bot"
  );
}
