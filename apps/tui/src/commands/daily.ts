import type { Command } from "commander";
import { launch } from "../app/launch.ts";

/** `rattlecup daily`: today's game. */
export function define(command: Command): void {
  command
    .description("play today's Yahtzee: the same dice for everyone, and no hints")
    .action(() =>
      launch(async (services) => (await import("../games/yahtzee/open-daily.ts")).open(services)),
    );
}
