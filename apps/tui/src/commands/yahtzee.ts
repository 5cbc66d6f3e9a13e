import { newGame } from "@rattlecup/client/match";
import { BOT_LEVELS, type BotLevel } from "@rattlecup/engine";
import type { JokerRule } from "@rattlecup/engine/yahtzee";
import { type Command, Option } from "commander";
import { launch } from "../app/launch.ts";
import { listOf, oneOf, rulesFlag, seedFlag } from "../platform/cli/flags.ts";
import { diceFor, playersFlag, seatPlayers } from "../platform/cli/players.ts";

interface Flags {
  readonly players?: readonly string[];
  readonly computers?: readonly BotLevel[];
  readonly rules: JokerRule;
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
    )
    .addOption(rulesFlag())
    .addOption(seedFlag())
    .addOption(
      new Option("--real-dice", "keep the score while you roll your own dice").conflicts([
        "seed",
        "computers",
      ]),
    )
    .action(async ({ players, computers, rules, seed, realDice }: Flags) => {
      const setup = { players: seatPlayers(players, computers), rules };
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
