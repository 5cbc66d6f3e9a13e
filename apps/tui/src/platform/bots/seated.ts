import type { OwnBot } from "@rattlecup/client/match";
import { type BotLevel, isSameName, type Player } from "@rattlecup/engine";
import { newComputer, type RemoteSolver } from "@rattlecup/protocol";
import { freeName } from "../cli/players.ts";
import { openBot } from "./open-bot.ts";
import type { BotSpec } from "./spec.ts";

/** A bot or a level that has a seat. */
export interface SeatedBot {
  readonly name: string;
  readonly level?: BotLevel;
  readonly move: OwnBot;
  close(): void;
}

/** The bots of the games begun or resumed in this run, by the game's id and then by player. */
export type SeatedBots = Map<string, readonly (SeatedBot | undefined)[]>;

/** Makes a bot ready for a seat. A level asks the solver for its moves. */
export function seatBot(spec: BotSpec, solver: RemoteSolver): SeatedBot {
  const { name, bot, close } = openBot(spec);
  if (typeof bot === "function") return { name, move: bot, close };
  const move: OwnBot = async (state) =>
    state.dice.length === 0 ? { type: "roll", keep: [] } : solver.botMove(state, bot);
  return { name, level: bot, move, close };
}

/** Whether a bot plays under another's name. A second bot of one name is numbered, and does not. */
export function isStandIn(bot: SeatedBot, { name }: Player): boolean {
  const names = [name, name.replace(/ \d$/, "")];
  return bot.level !== undefined || !names.some((one) => isSameName(one, bot.name));
}

/** The seats of the next game, in which each stand-in plays as itself, and so gets its own results. */
export function asThemselves(
  players: readonly Player[],
  bots: readonly (SeatedBot | undefined)[],
): { players: Player[]; bots: (SeatedBot | undefined)[] } {
  const next = [...players];
  for (const [at, player] of players.entries()) {
    const bot = bots[at];
    if (!bot || !isStandIn(bot, player)) continue;
    next[at] = bot.level
      ? newComputer(next, bot.level)
      : { ...player, name: freeName(bot.name, next) };
  }
  return { players: next, bots: bots.map((bot) => (bot?.level ? undefined : bot)) };
}
