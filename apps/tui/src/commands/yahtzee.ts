import { parseCard } from "@rattlecup/client/coach";
import { newGame } from "@rattlecup/client/match";
import { setupFor } from "@rattlecup/client/variants";
import { BOT_LEVELS, type BotLevel } from "@rattlecup/engine";
import { type Command, Option } from "commander";
import { launch } from "../app/launch.ts";
import { cardFlag, listOf, oneOf, seedFlag } from "../platform/cli/flags.ts";
import { diceFor, playersFlag, seatPlayers } from "../platform/cli/players.ts";
import { addVariantFlags, type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";

interface Flags extends VariantFlags {
  readonly players?: readonly string[];
  readonly computers?: readonly BotLevel[];
  readonly card?: string;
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
    .addOption(cardFlag("start everyone with these boxes filled").conflicts("realDice"))
    .addOption(seedFlag())
    .addOption(
      new Option("--real-dice", "keep the score while you roll your own dice").conflicts([
        "seed",
        "computers",
      ]),
    )
    .action(async ({ players, computers, seed, realDice, card = "", ...flags }: Flags) => {
      const variant = await variantFrom(flags);
      const setup = {
        players: seatPlayers(players, computers),
        ...setupFor(variant),
      };
      const options = { dice: diceFor(seed) };
      const game = realDice
        ? newGame("scorepad", setup, options)
        : newGame("yahtzee", { ...setup, card: parseCard(card, variant) }, options);
      await launch(async (services) =>
        game.kind === "scorepad"
          ? (await import("../games/scorepad/scorepad-screen.tsx")).play({ game })(services)
          : (await import("../games/yahtzee/local-yahtzee.tsx")).play({ game })(services),
      );
    });
}
