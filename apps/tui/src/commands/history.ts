import type { Command } from "commander";

/** `rattlecup history`: the stored games, in plain text. */
export function define(command: Command): void {
  command.description("list the stored games, with best and average scores").action(async () => {
    const { printHistory } = await import("../history/print.ts");
    await printHistory();
  });
}
