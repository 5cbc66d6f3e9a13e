import { MAX_SETS, ROTATIONS, type Rotation } from "@rattlecup/engine/night";
import type { Command } from "commander";
import { launch } from "../app/launch.ts";
import { columnFlag, comingFlag, oneOf, seedFlag, wholeNumber } from "../platform/cli/flags.ts";
import { diceFor } from "../platform/cli/players.ts";
import { UsageError } from "../platform/cli/usage-error.ts";

interface Flags {
  readonly play?: boolean;
  readonly roster?: string;
  readonly column?: string;
  readonly coming?: readonly string[];
  readonly sets?: number;
  readonly rotation?: Rotation;
  readonly seed?: string;
}

/** `rattlecup night`: the set-up for a Bunco night, with last time's group unless flags change it. */
export function define(command: Command): void {
  command
    .description("host a Bunco night with real dice, or play one")
    .option("--play", "roll on the screen, with computer players in the other seats")
    .option("--roster <file>", "the players' names")
    .addOption(columnFlag())
    .addOption(comingFlag())
    .option("--sets <number>", `1 to ${MAX_SETS}`, wholeNumber(1, MAX_SETS, "--sets"))
    .option("--rotation <rotation>", ROTATIONS.join(", "), oneOf(ROTATIONS, "--rotation"))
    .addOption(seedFlag())
    .action(async ({ play, roster: path, column, coming, sets, rotation, seed }: Flags) => {
      if (path === undefined && (column ?? coming) !== undefined)
        throw new UsageError(`${coming ? "--coming" : "--column"} goes with --roster.`);
      const { loadRoster } = await import("../games/night/setup/roster-flags.ts");
      const roster = path === undefined ? undefined : await loadRoster(path, column, coming);
      await launch(async (services) => {
        const { openSetup } = await import("../games/night/setup/night-setup.tsx");
        const way = play ? "play" : "host";
        return openSetup({ way, roster, sets, rotation, dice: diceFor(seed) })(services);
      });
    });
}
