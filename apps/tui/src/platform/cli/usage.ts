import type { AddHelpTextContext, Command, CommanderError } from "commander";
import { UsageError } from "./usage-error.ts";

const LIST_FLAG = /^--(?:players|computers)\b/;

/** The command that `help` is asked about, such as `simulate night`. */
export function commandNamed(parent: Command, [word, ...rest]: readonly string[]): Command {
  if (word === undefined || word === "help" || parent.commands.length === 0) return parent;
  const command = parent.commands.find((command) => command.name() === word);
  if (!command) throw new UsageError(`Unknown command '${word}': see --help.`);
  return commandNamed(command, rest);
}

/** Stops Commander from answering a missing command with a page of help. */
export function refuseHelpAsError({ error, command }: AddHelpTextContext): string {
  if (!error) return "";
  const names = command.commands.map((command) => command.name()).join(", ");
  throw new UsageError(`\`${command.name()}\` must be followed by one of ${names}.`);
}

/** Words left over after a list flag are most likely the rest of the list. */
export function withCommaHint(error: CommanderError, args: readonly string[]): Error {
  if (error.code !== "commander.excessArguments" || !args.some((arg) => LIST_FLAG.test(arg))) {
    return error;
  }
  return new UsageError('Too many arguments: a list takes commas, as in --players "Ann Lee,Bo".');
}
