import type { Command } from "commander";
import { jsonFlag } from "../reports/output.ts";

/** `rattlecup history`: the stored games, in plain text or as JSON. */
export function define(command: Command): void {
  command
    .description("list the stored games, with best and average scores")
    .addOption(jsonFlag())
    .action(async ({ json }: { readonly json?: boolean }) => {
      if (json) await (await import("../history/json.ts")).printHistoryAsJson();
      else await (await import("../history/print.ts")).printHistory();
    });
}
