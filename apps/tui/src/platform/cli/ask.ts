import { linesOf } from "./lines.ts";

/** Asks a question on standard error. It gives nothing if standard input ends with no answer. */
export async function askYesOrNo(question: string): Promise<boolean | undefined> {
  process.stderr.write(`${question} [y/N]${process.stdin.isTTY ? " " : "\n"}`);
  for await (const answer of linesOf(process.stdin)) return /^y(es)?$/i.test(answer.trim());
  return undefined;
}
