import { resolve } from "node:path";
import { parseCard } from "@rattlecup/client/coach";
import { namesHere, problemAmong, remarksOn, simulateNight } from "@rattlecup/client/games/night";
import { messageOf, printable, quoted } from "@rattlecup/client/text";
import type { NightGame, Rotation } from "@rattlecup/engine/night";
import { nightStandings } from "@rattlecup/engine/night";
import {
  type Simulation,
  type SimulationOptions,
  simulateBunco,
  simulateYahtzee,
  simulateYahtzeeAsync,
} from "@rattlecup/engine/solver";
import { loadRoster } from "../games/night/setup/roster-flags.ts";
import { openBot } from "../platform/bots/open-bot.ts";
import type { BotSpec } from "../platform/bots/spec.ts";
import { warn } from "../platform/cli/failure.ts";
import { withProgress } from "../platform/cli/progress.ts";
import { checkSavePath, openTotals, saveOver } from "../platform/cli/save-file.ts";
import { UsageError } from "../platform/cli/usage-error.ts";
import { type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";
import { solve } from "../platform/coach/solver.ts";
import { nightLines } from "./reports/night.ts";
import { report } from "./reports/output.ts";
import { describeGames, simulationLines } from "./reports/simulation.ts";

interface Flags {
  readonly seed?: string;
  readonly json?: boolean;
}

interface GamesFlags extends Flags {
  readonly games: number;
  readonly totals?: string;
}

interface YahtzeeFlags extends GamesFlags, VariantFlags {
  readonly bot: BotSpec;
  readonly card?: string;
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
  const { save, totals, json } = flags;
  if (save !== undefined && totals !== undefined && resolve(save) === resolve(totals)) {
    throw new UsageError("--save and --totals each need a file of their own.");
  }
  const variant = await variantFrom(flags);
  const card = parseCard(flags.card ?? "", variant);
  // A file that can't be written is found now, and not after a long run.
  if (save !== undefined) await checkSavePath(save);
  const solver = await solve(variant);
  const { bot, name, close } = openBot(flags.bot);
  const simulation = await playGames(flags, (options) =>
    typeof bot === "function"
      ? simulateYahtzeeAsync(solver, { ...options, card, bot, name })
      : simulateYahtzee(solver, { ...options, card, bot }),
  ).finally(close);
  if (save !== undefined) await saveOver(save, simulation.lastGame);
  reportSimulation(`${describeGames({ variant, card })}, played by ${name}`, simulation, json);
}

/** `rattlecup simulate bunco` */
export async function runBunco(flags: GamesFlags): Promise<void> {
  reportSimulation("Quick Bunco", await playGames(flags, simulateBunco), flags.json);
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

async function playGames<Result>(
  { games, seed, totals }: GamesFlags,
  play: (options: SimulationOptions) => Result | Promise<Result>,
): Promise<Result> {
  const file = totals === undefined ? undefined : openTotals(totals);
  try {
    return await withProgress(games, (onProgress) =>
      play({ games, seed, onProgress, onGame: file?.add }),
    );
  } finally {
    file?.close();
  }
}

function reportSimulation(title: string, simulation: Simulation<unknown>, json?: boolean): void {
  const { mean, sd, games } = simulation;
  report(json, { mean, sd, games }, () => simulationLines(title, simulation));
}
