import { parseCard, parseDice } from "@rattlecup/client/coach";
import { type JokerRule, ROLLS_PER_TURN } from "@rattlecup/engine/yahtzee";
import type { Command } from "commander";
import { rulesFlag, wholeNumber } from "../platform/cli/flags.ts";
import { jsonFlag, report } from "./reports/output.ts";

interface Flags {
  readonly rollsLeft: number;
  readonly card?: string;
  readonly target?: number;
  readonly rules: JokerRule;
  readonly json?: boolean;
}

/** Well above the 1,575 of a perfect game. */
const MAX_TARGET = 100_000;

/** `rattlecup advise`: every option in a position. */
export function define(command: Command): void {
  command
    .description("show the best move in a Yahtzee position, and what the others cost")
    .argument("<dice...>", "the five faces, such as 11666")
    .requiredOption(
      "--rolls-left <number>",
      "0, 1 or 2",
      wholeNumber(0, ROLLS_PER_TURN - 1, "--rolls-left"),
    )
    .option(
      "--card <boxes>",
      "the filled boxes, such as ones=3,yahtzee=50",
      (boxes: string, earlier = "") => `${earlier},${boxes}`,
    )
    .option(
      "--target <total>",
      "play for the best chance of at least this total, with up to seven boxes open",
      wholeNumber(0, MAX_TARGET, "--target"),
    )
    .addOption(rulesFlag())
    .addOption(jsonFlag())
    .action(async (dice: string[], { rollsLeft, card = "", target, rules, json }: Flags) => {
      const position = { dice: parseDice(dice.join(" ")), rollsLeft, boxes: parseCard(card) };
      const { solve } = await import("../platform/coach/solver.ts");
      const { adviceLines } = await import("./reports/advice.ts");
      const options = (await solve(rules)).explain(
        position,
        target === undefined ? undefined : { target },
      );
      report(json, { options }, () => adviceLines(options, position, target));
    });
}
