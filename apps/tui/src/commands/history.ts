import type { Command } from "commander";
import { jsonFlag } from "./reports/output.ts";

/** `rattlecup history`: the stored games, in plain text or as JSON. */
export function define(command: Command): void {
  command
    .description("list the stored games, with best and average scores")
    .addOption(jsonFlag())
    .action(async ({ json }: { readonly json?: boolean }) => {
      if (json) await (await import("../features/history/json.ts")).printHistoryAsJson();
      else await (await import("../features/history/print.ts")).printHistory();
    });
}
