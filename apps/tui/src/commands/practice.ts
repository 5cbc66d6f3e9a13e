import { parseName } from "@rattlecup/engine";
import type { Command } from "commander";
import { launch } from "../app/launch.ts";

/** `rattlecup practice`: one's own mistakes, again. */
export function define(command: Command): void {
  command
    .description("replay the Yahtzee positions where you lost most, until you get them right")
    .argument("[name]", "who is practising (default: whoever practised last)")
    .action((typed?: string) => {
      const name = typed === undefined ? undefined : parseName(typed);
      return launch(async (services) =>
        (await import("../features/practice/practice-screen.tsx")).openPractice({ name })(services),
      );
    });
}
