import { MAX_TARGET, parseCard, parseDice } from "@rattlecup/client/coach";
import type { Command } from "commander";
import { wholeNumber } from "../platform/cli/flags.ts";
import { addVariantFlags, type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";
import { jsonFlag, report } from "./reports/output.ts";

interface Flags extends VariantFlags {
  readonly rollsLeft: string;
  readonly card?: string;
  readonly target?: number;
  readonly json?: boolean;
}

/** `rattlecup advise`: every option in a position. */
export function define(command: Command): void {
  command
    .description("show the best move in a Yahtzee position, and what the others cost")
    .argument("<dice...>", "the five faces, such as 11666")
    .requiredOption(
      "--rolls-left <number>",
      "0, 1 or 2, or up to one less than the variant's rolls",
    )
    .option(
      "--card <boxes>",
      "the filled boxes, such as ones=3,yahtzee=50,extraYahtzees=1",
      (boxes: string, earlier = "") => `${earlier},${boxes}`,
    )
    .option(
      "--target <total>",
      "play for the best chance of at least this total, with up to seven boxes open",
      wholeNumber(0, MAX_TARGET, "--target"),
    );
  addVariantFlags(command)
    .addOption(jsonFlag())
    .action(async (dice: string[], flags: Flags) => {
      const { card = "", target, json } = flags;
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
    });
}
