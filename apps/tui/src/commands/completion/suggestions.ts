import { ShellCompDirective } from "@bomb.sh/tab";
import tab from "@bomb.sh/tab/commander";
import type { Argument, Command, Option } from "commander";
import type { WordParser } from "../../platform/cli/flags.ts";
import { captureLog } from "./capture-log.ts";

/** The answer that leaves a word to the shell's own completion of files. */
const ANY_FILE = `:${ShellCompDirective.ShellCompDirectiveDefault}\n`;

/** A file can have any name, and a shell would act on some of them. */
const PLAIN_ID = /^[\w-]+$/;

/** What the last of the typed words could become, in the form that the completion scripts read. */
export function suggestionsFor(
  program: Command,
  typed: readonly string[],
  storedIds: () => string[],
): string {
  const commands = commandsUnder(program);
  for (const [, { options, registeredArguments }] of commands) {
    for (const value of [...options, ...registeredArguments]) listChoices(value, typed.at(-1));
  }
  const root = tab(program);
  root.commands.delete("complete");

  // The library tells the shell never to offer files, so their handlers only note being reached.
  let isFile = false;
  const handler = (): void => {
    isFile = true;
  };
  for (const [path, command] of commands) {
    const known = root.commands.get(path);
    const files = [
      ...command.options
        .filter(({ flags }) => flags.endsWith("<file>"))
        .map((option) => known?.options.get(option.name())),
      ...["file", "files"].map((name) => known?.arguments.get(name)),
    ];
    for (const file of files) if (file) file.handler = handler;
    // A shell offers either words or files, so files are for what no word starts with.
    const start = typed.at(-1)?.replace(/^--[\w-]+=/, "") ?? "";
    for (const given of [...command.options, ...command.registeredArguments]) {
      const value = known?.options.get(given.name()) ?? known?.arguments.get(given.name());
      const { takesFile }: Partial<WordParser> = Object(given.parseArg);
      if (!value || !takesFile) continue;
      const fitting = (given.argChoices ?? []).filter((word) => word.startsWith(start));
      value.handler = (offer: (word: string, description: string) => void) => {
        for (const word of fitting) offer(word, "");
        if (fitting.length === 0) handler();
      };
    }
    const game = known?.arguments.get("id") ?? known?.arguments.get("ids");
    if (game) {
      game.handler = (offer) => {
        for (const id of storedIds()) if (PLAIN_ID.test(id)) offer(id, "");
      };
    }
  }
  const suggestions = captureLog(() => root.parse([...typed]));
  return isFile ? ANY_FILE : suggestions;
}

/** Every command below one, with the words that lead to it, such as "simulate night". */
function commandsUnder(parent: Command, before = ""): (readonly [string, Command])[] {
  return parent.commands.flatMap((command) => {
    const path = before + command.name();
    return [[path, command] as const, ...commandsUnder(command, `${path} `)];
  });
}

/** Commander's own choices are not used for parsing, because they refuse other letter cases. */
function listChoices(value: Option | Argument, lastWord = ""): void {
  const { words, isList }: Partial<WordParser> = Object(value.parseArg);
  // The shell replaces the whole of a list, so each choice repeats the items before it.
  const earlier = (isList && lastWord.match(/[^=]*,/)?.[0]) || "";
  if (words) value.argChoices = words.map((word) => earlier + word);
}
