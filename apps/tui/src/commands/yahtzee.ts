import { newGame } from "@rattlecup/client/match";
import { setupFor } from "@rattlecup/client/variants";
import { BOT_LEVELS, type BotLevel } from "@rattlecup/engine";
import { type Command, Option } from "commander";
import { launch } from "../app/launch.ts";
import { listOf, oneOf, seedFlag } from "../platform/cli/flags.ts";
import { diceFor, playersFlag, seatPlayers } from "../platform/cli/players.ts";
import { addVariantFlags, type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";

interface Flags extends VariantFlags {
  readonly players?: readonly string[];
  readonly computers?: readonly BotLevel[];
  readonly seed?: string;
  readonly realDice?: boolean;
}

/** `rattlecup yahtzee`: straight into a game. */
export function define(command: Command): void {
  command
    .description("play Yahtzee, alone unless you name players")
    .addOption(playersFlag())
    .option(
      "--computers <levels>",
      `add a computer for each: ${BOT_LEVELS.join(", ")}`,
      listOf(oneOf(BOT_LEVELS, "Each level in --computers")),
    );
  addVariantFlags(command)
    .addOption(seedFlag())
    .addOption(
      new Option("--real-dice", "keep the score while you roll your own dice").conflicts([
        "seed",
        "computers",
      ]),
    )
    .action(async ({ players, computers, seed, realDice, ...flags }: Flags) => {
      const setup = {
        players: seatPlayers(players, computers),
        ...setupFor(await variantFrom(flags)),
      };
      const options = { dice: diceFor(seed) };
      const game = realDice
        ? newGame("scorepad", setup, options)
        : newGame("yahtzee", setup, options);
      await launch(async (services) =>
        game.kind === "scorepad"
          ? (await import("../games/scorepad/scorepad-screen.tsx")).play({ game })(services)
          : (await import("../games/yahtzee/local-yahtzee.tsx")).play({ game })(services),
      );
    });
}
