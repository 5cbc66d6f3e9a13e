import { type Command, Option } from "commander";
import { jsonFlag } from "./reports/output.ts";

/** `rattlecup history`: the stored games, in plain text, as JSON or as CSV. */
export function define(command: Command): void {
  command
    .description("list the stored games, with best and average scores")
    .addOption(jsonFlag())
    .addOption(new Option("--csv", "print a row for each player in each game").conflicts("json"))
    .action(async ({ json, csv }: { readonly json?: boolean; readonly csv?: boolean }) => {
      if (json) await (await import("../features/history/json.ts")).printHistoryAsJson();
      else if (csv) await (await import("../features/history/print.ts")).printHistoryAsCsv();
      else await (await import("../features/history/print.ts")).printHistory();
    });
}
