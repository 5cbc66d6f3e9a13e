import { parseCard, parseDice } from "@rattlecup/client/coach";
import { type JokerRule, ROLLS_PER_TURN } from "@rattlecup/engine/yahtzee";
import type { Command } from "commander";
import { rulesFlag, wholeNumber } from "../cli/flags.ts";
import { jsonFlag, report } from "../reports/output.ts";

interface Flags {
  readonly rollsLeft: number;
  readonly card?: string;
  readonly rules: JokerRule;
  readonly json?: boolean;
}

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
    .addOption(rulesFlag())
    .addOption(jsonFlag())
    .action(async (dice: string[], { rollsLeft, card = "", rules, json }: Flags) => {
      const position = { dice: parseDice(dice.join(" ")), rollsLeft, boxes: parseCard(card) };
      const { solve } = await import("../solve/solver.ts");
      const { adviceLines } = await import("../reports/advice.ts");
      const options = (await solve(rules)).advise(position);
      report(json, { options }, () => adviceLines(options));
    });
}
