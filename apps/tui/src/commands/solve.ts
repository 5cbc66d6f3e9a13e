import { standardRulesOf } from "@rattlecup/engine/yahtzee";
import type { Command } from "commander";
import { addVariantFlags, type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";
import { jsonFlag, report } from "./reports/output.ts";

interface Flags extends VariantFlags {
  readonly json?: boolean;
}

/** `rattlecup solve`: solves a score card from nothing. */
export function define(command: Command): void {
  addVariantFlags(command)
    .description("solve a score card from nothing, and show what perfect play averages")
    .addOption(jsonFlag())
    .action(async (flags: Flags) => {
      const variant = await variantFrom(flags);
      const { solve } = await import("../platform/coach/solver.ts");
      const { expected, method } = await solve(variant);
      const rules = standardRulesOf(variant);
      const card = rules ? { rules } : { variant: variant.name };
      report(flags.json, { expected, ...card, method }, () => [
        `Perfect play averages ${expected.toFixed(3)} points ${rules ? `with --rules ${rules}` : `in ${variant.name}`}.`,
      ]);
    });
}
