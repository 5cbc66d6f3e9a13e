import type { OwnBot } from "@rattlecup/client/match";
import type { RemoteSolver } from "@rattlecup/protocol";
import { openBot } from "./open-bot.ts";
import type { BotSpec } from "./spec.ts";

/** A bot or a level that has a seat. */
export interface SeatedBot {
  readonly name: string;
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
  return { name, move, close };
}
