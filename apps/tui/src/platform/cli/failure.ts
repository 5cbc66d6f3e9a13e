import { messageOf, printable } from "@rattlecup/client/text";
import { type ErrorCode, RattlecupError } from "@rattlecup/engine";
import { CommanderError } from "commander";
import { reasonOf } from "../storage/files.ts";
import { UsageError } from "./usage-error.ts";

const FAILURE = 1;
const WRONG_USAGE = 2;

/** The engine's errors that can only have come from what was typed after the command. */
const USAGE_CODES: readonly ErrorCode[] = [
  "invalid-category",
  "invalid-dice",
  "invalid-position",
  "invalid-round",
  "invalid-setup",
];

/** Prints a sentence on standard error. */
export function warn(sentence: string): void {
  process.stderr.write(`${printable(sentence)}\n`);
}

/** Reports whatever a command threw, as one sentence and an exit status. */
export function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Help and the version arrive here too, already printed.
    if (error.exitCode === 0) return;
    warn(asSentence(error.message));
    process.exitCode = WRONG_USAGE;
    return;
  }
  warn(messageOf(error));
  const isUsage =
    error instanceof UsageError ||
    (error instanceof RattlecupError && USAGE_CODES.includes(error.code));
  process.exitCode = isUsage ? WRONG_USAGE : FAILURE;
}

/**
 * It is no failure if a reader such as `head` closes the pipe early. Any other failed write is one.
 */
export function quitOnClosedPipe(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") fail(new Error(`The output can't be written: ${reasonOf(error)}.`));
    process.exit();
  });
}

/** Commander writes "error: unknown option '--sed'\n(Did you mean --seed?)". */
function asSentence(message: string): string {
  const [, fault = message, guess] =
    /^error: (.*?)\.?(?:\n\(Did you mean (.*)\?\))?$/s.exec(message) ?? [];
  const advice = guess ? `did you mean ${guess}?` : "see --help.";
  return `${fault.charAt(0).toUpperCase()}${fault.slice(1)}: ${advice}`;
}
