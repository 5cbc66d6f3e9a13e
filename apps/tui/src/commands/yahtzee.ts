import { parseCard } from "@rattlecup/client/coach";
import { newGame } from "@rattlecup/client/match";
import { idOf } from "@rattlecup/client/storage";
import { setupFor } from "@rattlecup/client/variants";
import { type Command, Option } from "commander";
import { launch } from "../app/launch.ts";
import { BOT_HELP, type BotSpec, parseBots } from "../platform/bots/spec.ts";
import { cardFlag, seedFlag } from "../platform/cli/flags.ts";
import { diceFor, playersFlag, seatPlayers } from "../platform/cli/players.ts";
import { addVariantFlags, type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";

interface Flags extends VariantFlags {
  readonly players?: readonly string[];
  readonly computers?: readonly BotSpec[];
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
      "--computers <bots>",
      `add a player for each: ${BOT_HELP}; it can be repeated`,
      parseBots,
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
    .action(async ({ players, computers = [], seed, realDice, card = "", ...flags }: Flags) => {
      const variant = await variantFrom(flags);
      const setup = {
        players: seatPlayers(players, computers),
        ...setupFor(variant),
      };
      const options = { dice: diceFor(seed) };
      const game = realDice
        ? newGame("scorepad", setup, options)
        : newGame("yahtzee", { ...setup, card: parseCard(card, variant) }, options);
      await launch(async (services) => {
        if (game.kind === "scorepad")
          return (await import("../games/scorepad/scorepad-screen.tsx")).play({ game })(services);
        const { seatBot } = await import("../platform/bots/seated.ts");
        const people = setup.players.length - computers.length;
        const bots = setup.players.map((_, player) => {
          const spec = computers[player - people];
          return spec && spec.kind !== "level" ? seatBot(spec, services.coach) : undefined;
        });
        services.bots.set(idOf(game), bots);
        return (await import("../games/yahtzee/local-yahtzee.tsx")).play({ game })(services);
      });
    });
}
