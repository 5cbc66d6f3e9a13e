import type { Command } from "commander";
import { BOT_HELP, type BotSpec, parseBot } from "../platform/bots/spec.ts";
import { cardFlag, gamesFlag, seedFlag } from "../platform/cli/flags.ts";
import { addVariantFlags } from "../platform/cli/variant-flags.ts";
import { jsonFlag } from "./reports/output.ts";

/** An interval needs two games. */
const LEAST_GAMES = 2;

/** `rattlecup compare`: two bots on the same dice. */
export function define(command: Command): void {
  command
    .description("let two Yahtzee bots play the same dice, and show where each loses points")
    .argument("<bot>", BOT_HELP, parseBot)
    .argument("<other-bot>", "the bot to compare it with", parseBot)
    .addOption(gamesFlag(1000, LEAST_GAMES))
    .addOption(cardFlag("start each game with these boxes filled"));
  addVariantFlags(command)
    .addOption(seedFlag())
    .addOption(jsonFlag())
    .action(async (first: BotSpec, second: BotSpec, flags) =>
      (await import("./comparison.ts")).runComparison(first, second, flags),
    );
}
