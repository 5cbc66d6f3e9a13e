import { DEFAULT_NAME } from "@rattlecup/client/games";
import { type BotLevel, type DiceSource, type Player, seededDice } from "@rattlecup/engine";
import { newComputer } from "@rattlecup/protocol";
import { Option } from "commander";
import { splitList } from "./flags.ts";

/** `--players`, for any command that starts a game. */
export function playersFlag(): Option {
  return new Option("--players <names>", "who plays, in order, such as Ann,Bo").argParser(
    splitList,
  );
}

/** The people, and then a computer for each level. */
export function seatPlayers(
  names: readonly string[] = [DEFAULT_NAME],
  bots: readonly (BotLevel | undefined)[] = [],
): Player[] {
  const players: Player[] = names.map((name) => ({ name: name.trim() }));
  for (const bot of bots) players.push(newComputer(players, bot));
  return players;
}

/** The dice for `--seed`, or nothing if it was not given. */
export function diceFor(seed: string | undefined): DiceSource | undefined {
  return seed === undefined ? undefined : seededDice(seed);
}
