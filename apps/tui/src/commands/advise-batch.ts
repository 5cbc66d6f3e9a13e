import { once } from "node:events";
import { messageOf, printable } from "@rattlecup/client/text";
import { type ErrorCode, RattlecupError } from "@rattlecup/engine";
import type { Advice, Position, Solver } from "@rattlecup/engine/solver";
import type { BoxId, CardInput } from "@rattlecup/engine/yahtzee";
import { arrivingLines } from "../platform/cli/lines.ts";

/** The longest line that is read, in characters. A full card of Yahtzee needs about 250. */
const MAX_LENGTH = 10_000;

/** Answers each line of standard input that isn't blank. It reads no faster than its answers are taken. */
export async function answerEachLine(solver: Solver<BoxId>, top?: number): Promise<void> {
  for await (const lines of arrivingLines(process.stdin, MAX_LENGTH)) {
    const answers = lines
      .filter((line) => line.length > MAX_LENGTH || line.trim() !== "")
      .map((line) => `${JSON.stringify(answerTo(line, solver, top))}\n`);
    if (!process.stdout.write(answers.join(""))) await once(process.stdout, "drain");
  }
}

function answerTo(line: string, solver: Solver<BoxId>, top?: number): object {
  if (line.length > MAX_LENGTH) {
    return refusal("too-large", `A line can have up to ${MAX_LENGTH} characters.`);
  }
  let question: unknown;
  try {
    question = JSON.parse(line.trim());
  } catch (error) {
    const cause = line.includes("\0") ? "The input must be UTF-8" : printable(messageOf(error));
    return refusal("not-json", `This line is not JSON. ${cause}.`);
  }
  if (typeof question !== "object" || question === null || Array.isArray(question)) {
    return refusal("invalid-position", "A line is { dice, rollsLeft, boxes } or { boxes }.");
  }
  try {
    // The solver checks every field.
    if (isCard(question)) return { expected: solver.valueOf(question) };
    const options = solver.advise(question as Position<BoxId>);
    return { options: options.slice(0, top).map(withoutPositions) };
  } catch (error) {
    const code = error instanceof RattlecupError ? error.code : "invalid-position";
    return refusal(code, messageOf(error));
  }
}

/** Any other field makes it a position, so that a misspelt `dice` is named as that. */
function isCard(question: object): question is CardInput<BoxId> {
  return Object.keys(question).every((field) => field === "boxes" || field === "yahtzeeBonus");
}

function withoutPositions(advice: Advice<BoxId>): object {
  return "keep" in advice ? { keep: advice.keep, expected: advice.expected } : advice;
}

function refusal(code: ErrorCode | "not-json", message: string): object {
  return { error: { code, message } };
}
