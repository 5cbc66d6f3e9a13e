import { namesHere, problemAmong, remarksOn, simulateNight } from "@rattlecup/client/games/night";
import { messageOf, printable, quoted } from "@rattlecup/client/text";
import type { BotLevel } from "@rattlecup/engine";
import type { NightGame, Rotation } from "@rattlecup/engine/night";
import { nightStandings } from "@rattlecup/engine/night";
import { type Simulation, simulateBunco, simulateYahtzee } from "@rattlecup/engine/solver";
import { standardRulesOf } from "@rattlecup/engine/yahtzee";
import { loadRoster } from "../games/night/setup/roster-flags.ts";
import { warn } from "../platform/cli/failure.ts";
import { progressBar } from "../platform/cli/progress.ts";
import { checkSavePath, saveOver } from "../platform/cli/save-file.ts";
import { type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";
import { solve } from "../platform/coach/solver.ts";
import { nightLines } from "./reports/night.ts";
import { report } from "./reports/output.ts";
import { simulationLines } from "./reports/simulation.ts";

interface Flags {
  readonly seed?: string;
  readonly json?: boolean;
}

interface GamesFlags extends Flags {
  readonly games: number;
}

interface YahtzeeFlags extends GamesFlags, VariantFlags {
  readonly bot: BotLevel;
  readonly save?: string;
}

interface NightFlags extends Flags {
  readonly roster: string;
  readonly column?: string;
  readonly coming?: readonly string[];
  readonly sets?: number;
  readonly rotation?: Rotation;
}

/** `rattlecup simulate yahtzee` */
export async function runYahtzee(flags: YahtzeeFlags): Promise<void> {
  const { bot, games, seed, save, json } = flags;
  const variant = await variantFrom(flags);
  const rules = standardRulesOf(variant);
  // A file that can't be written is found now, and not after a long run.
  if (save !== undefined) await checkSavePath(save);
  const solver = await solve(variant);
  const simulation = simulateYahtzee(solver, { bot, games, seed, onProgress: progressBar(games) });
  if (save !== undefined) await saveOver(save, simulation.lastGame);
  reportSimulation(
    `${variant.name}, ${bot} player${rules ? `, ${rules} rules` : ""}`,
    simulation,
    json,
  );
}

/** `rattlecup simulate bunco` */
export function runBunco({ games, seed, json }: GamesFlags): void {
  const simulation = simulateBunco({ games, seed, onProgress: progressBar(games) });
  reportSimulation("Quick Bunco", simulation, json);
}

/** `rattlecup simulate night` */
export async function runNight(flags: NightFlags): Promise<void> {
  const { roster, column, coming, sets, rotation, seed, json } = flags;
  const { guests, sheet } = await loadRoster(roster, column, coming);
  const problem = problemAmong(guests);
  let game: NightGame;
  try {
    if (problem) throw new Error(problem);
    game = simulateNight({ players: namesHere(guests), sets, rotation }, seed);
  } catch (error) {
    throw new Error(`${roster}: ${messageOf(error)}`);
  }
  const leftOut = guests.flatMap(({ name, isHere, note = "" }) =>
    isHere ? [] : `${quoted(name)} (${printable(note)})`,
  );
  for (const remark of remarksOn([], sheet)) warn(remark);
  if (leftOut.length > 0) warn(`Left out: ${leftOut.join(", ")}.`);
  report(json, { standings: nightStandings(game) }, () => nightLines(game));
}

function reportSimulation(title: string, simulation: Simulation<unknown>, json?: boolean): void {
  const { mean, sd, games } = simulation;
  report(json, { mean, sd, games }, () => simulationLines(title, simulation));
}
