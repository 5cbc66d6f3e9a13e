import type { Game, Player } from "@rattlecup/engine";
import type { BoxId, YahtzeeMove, YahtzeeState } from "@rattlecup/engine/yahtzee";
import { newComputer } from "@rattlecup/protocol";
import { listOf } from "../text/words.ts";

/** Someone's own bot, running. It gives a legal move, or rejects with a sentence that names it. */
export type OwnBot = (state: YahtzeeState<BoxId>) => Promise<YahtzeeMove<BoxId>>;

/** The bots that play a game, by player. A record has only their names. */
export type OwnBots = readonly (OwnBot | undefined)[];

/** The players that only someone's own bot can play. Bunco has no choices, so it needs none. */
export function botSeatsOf({ kind, state }: Game): number[] {
  const { players } = state;
  return kind === "yahtzee"
    ? [...players.keys()].filter((at) => players[at]?.bot === "custom")
    : [];
}

/** Whether the next move belongs to a bot that isn't running. */
export function awaitsAbsentBot(game: Game, bots: OwnBots): boolean {
  return game.playersToMove().some((at) => !bots[at] && botSeatsOf(game).includes(at));
}

/** Says how a game can go on, if it needs a bot that isn't running. */
export function describeAbsentBots(game: Game, bots: OwnBots): string | undefined {
  const names = botSeatsOf(game).flatMap((at) =>
    bots[at] ? [] : (game.state.players[at]?.name ?? []),
  );
  if (game.isOver || names.length === 0) return undefined;
  const who = names.length > 1 ? `bots ${listOf(names)} aren't` : `bot ${names[0]} isn't`;
  return `This game can't go on here, as the ${who} running. In a terminal, "rattlecup resume --bot BOT" carries it on.`;
}

/** A set-up that can be played with no bot running: an expert with its own name takes each bot's seat. */
export function withoutOwnBots<Setup extends { readonly players: readonly Player[] }>(
  setup: Setup,
): Setup {
  const players = [...setup.players];
  for (const [at, { bot }] of players.entries()) {
    if (bot === "custom") players[at] = newComputer(players, "expert");
  }
  return { ...setup, players };
}
