import { MAX_TARGET, parseCard, parseDice } from "@rattlecup/client/coach";
import { type Command, Option } from "commander";
import { cardFlag, wholeNumber } from "../platform/cli/flags.ts";
import { UsageError } from "../platform/cli/usage-error.ts";
import { addVariantFlags, type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";
import { jsonFlag, report } from "./reports/output.ts";

/** More than any position has options. */
const MAX_TOP = 1000;

const BATCH_HELP = `
With --batch, each line of standard input gets one line in answer:
  {"dice":[1,1,6,6,6],"rollsLeft":2,"boxes":{"ones":3}}  {"options":[…]}
  {"boxes":{"ones":3}}                                   {"expected":…}
  anything else                                          {"error":{…}}`;

interface Flags extends VariantFlags {
  readonly rollsLeft?: string;
  readonly card?: string;
  readonly target?: number;
  readonly batch?: boolean;
  readonly top?: number;
  readonly json?: boolean;
}

/** `rattlecup advise`: every option in a position, or in each of many. */
export function define(command: Command): void {
  command
    .description("show the best move in a Yahtzee position, and what the others cost")
    .argument("[dice...]", "the five faces, such as 11666")
    .option("--rolls-left <number>", "0, 1 or 2, or up to one less than the variant's rolls")
    .addOption(cardFlag("the filled boxes"))
    .option(
      "--target <total>",
      "play for the best chance of at least this total, with up to seven boxes open",
      wholeNumber(0, MAX_TARGET, "--target"),
    )
    .addOption(
      new Option("--batch", "answer each line of JSON on standard input as it arrives").conflicts([
        "rollsLeft",
        "card",
        "target",
        "json",
      ]),
    )
    .option(
      "--top <number>",
      "with --batch, give only the best so many options",
      wholeNumber(1, MAX_TOP, "--top"),
    )
    .addHelpText("after", BATCH_HELP);
  addVariantFlags(command)
    .addOption(jsonFlag())
    .action((dice: string[], flags: Flags) => (flags.batch ? adviseMany : adviseOne)(dice, flags));
}

async function adviseOne(dice: readonly string[], flags: Flags): Promise<void> {
  const { card = "", target, json } = flags;
  if (flags.top !== undefined) throw new UsageError("--top goes only with --batch.");
  if (dice.length === 0 || flags.rollsLeft === undefined) {
    const missing = dice.length === 0 ? "the dice" : "--rolls-left";
    throw new UsageError(`Give ${missing}, as in \`rattlecup advise 11666 --rolls-left 2\`.`);
  }
  const variant = await variantFrom(flags);
  const rollsLeft = wholeNumber(0, variant.rolls - 1, "--rolls-left")(flags.rollsLeft);
  const position = { dice: parseDice(dice.join(" ")), rollsLeft, ...parseCard(card, variant) };
  const { solve } = await import("../platform/coach/solver.ts");
  const { adviceLines } = await import("./reports/advice.ts");
  const solver = await solve(variant);
  const goal = target === undefined ? undefined : { target };
  const options = solver.explain(position, goal);
  const facts = goal && { goal, needed: solver.resultsNeeded(position, goal) };
  report(json, { options }, () => adviceLines(options, { position, variant }, facts));
}

async function adviseMany(words: readonly string[], flags: Flags): Promise<void> {
  if (words.length > 0) {
    throw new UsageError(
      "--batch reads standard input, as in `rattlecup advise --batch < positions.jsonl`.",
    );
  }
  const variant = await variantFrom(flags);
  const { solve } = await import("../platform/coach/solver.ts");
  const { answerEachLine } = await import("./advise-batch.ts");
  await answerEachLine(await solve(variant), flags.top);
}
