import type { JokerRule } from "@rattlecup/engine/yahtzee";
import type { Command } from "commander";
import { rulesFlag } from "../platform/cli/flags.ts";
import { jsonFlag, report } from "./reports/output.ts";

interface Flags {
  readonly rules: JokerRule;
  readonly json?: boolean;
}

/** `rattlecup solve`: solves Yahtzee from nothing. */
export function define(command: Command): void {
  command
    .description("solve Yahtzee from nothing, and show what perfect play averages")
    .addOption(rulesFlag())
    .addOption(jsonFlag())
    .action(async ({ rules, json }: Flags) => {
      const { solve } = await import("../platform/coach/solver.ts");
      const { expected, method } = await solve(rules);
      report(json, { expected, rules, method }, () => [
        `Perfect play averages ${expected.toFixed(3)} points with --rules ${rules}.`,
      ]);
    });
}
