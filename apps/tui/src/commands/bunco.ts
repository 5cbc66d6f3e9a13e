import { newGame } from "@rattlecup/client/match";
import { MAX_PLAYERS } from "@rattlecup/engine";
import type { Command } from "commander";
import { launch } from "../app/launch.ts";
import { seedFlag, wholeNumber } from "../platform/cli/flags.ts";
import { diceFor, playersFlag, seatPlayers } from "../platform/cli/players.ts";

interface Flags {
  readonly players?: readonly string[];
  readonly computers?: number;
  readonly seed?: string;
}

/** `rattlecup bunco`: straight into quick Bunco. */
export function define(command: Command): void {
  const parseCount = wholeNumber(0, MAX_PLAYERS - 1, "--computers");
  command
    .description("play quick Bunco, alone unless you name players")
    .addOption(playersFlag())
    .option("--computers <count>", "add this many computer players", parseCount)
    .addOption(seedFlag())
    .action(async ({ players, computers = 0, seed }: Flags) => {
      const setup = { players: seatPlayers(players, Array(computers).fill(undefined)) };
      const game = newGame("bunco", setup, { dice: diceFor(seed) });
      await launch(async (services) => {
        const { play } = await import("../games/bunco/bunco-screen.tsx");
        return play({ game })(services);
      });
    });
}
