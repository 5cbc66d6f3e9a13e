import { MAX_SETS, ROTATIONS } from "@rattlecup/engine/night";
import { type Command, Option } from "commander";
import { BOT_HELP, parseBot } from "../platform/bots/spec.ts";
import {
  cardFlag,
  columnFlag,
  comingFlag,
  gamesFlag,
  oneOf,
  seedFlag,
  wholeNumber,
} from "../platform/cli/flags.ts";
import { addVariantFlags } from "../platform/cli/variant-flags.ts";
import { jsonFlag } from "./reports/output.ts";

const simulations = (): Promise<typeof import("./simulations.ts")> => import("./simulations.ts");

/** `rattlecup simulate`: games that the computer plays by itself. */
export function define(command: Command): void {
  command.description("let the computer play many games, or a whole Bunco night");
  addVariantFlags(command.command("yahtzee"))
    .description("solo games of Yahtzee")
    .addOption(
      new Option("--bot <bot>", `who plays: ${BOT_HELP}`)
        .argParser(parseBot)
        .default(parseBot("expert"), "expert"),
    )
    .addOption(gamesFlag(1000))
    .addOption(cardFlag("start each game with these boxes filled"))
    .addOption(totalsFlag())
    .option("--save <file>", "write the last game to a file")
    .action(async (flags) => (await simulations()).runYahtzee(flags));
  command
    .command("bunco")
    .description("solo games of quick Bunco")
    .addOption(gamesFlag(10_000))
    .addOption(totalsFlag())
    .action(async (flags) => (await simulations()).runBunco(flags));
  command
    .command("night")
    .description("one Bunco night")
    .requiredOption("--roster <file>", "the players' names")
    .addOption(columnFlag())
    .addOption(comingFlag())
    .option("--sets <number>", `1 to ${MAX_SETS}`, wholeNumber(1, MAX_SETS, "--sets"))
    .option("--rotation <rotation>", ROTATIONS.join(", "), oneOf(ROTATIONS, "--rotation"))
    .action(async (flags) => (await simulations()).runNight(flags));
  for (const game of command.commands) game.addOption(seedFlag()).addOption(jsonFlag());
}

function totalsFlag(): Option {
  return new Option("--totals <file>", "write each game's total to a new file, one on a line");
}
