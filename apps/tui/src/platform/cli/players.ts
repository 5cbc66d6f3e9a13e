import { DEFAULT_NAME } from "@rattlecup/client/games";
import { type DiceSource, isSameName, type Player, seededDice } from "@rattlecup/engine";
import { newComputer } from "@rattlecup/protocol";
import { Option } from "commander";
import type { BotSpec } from "../bots/spec.ts";
import { splitList } from "./flags.ts";

/** `--players`, for any command that starts a game. */
export function playersFlag(): Option {
  return new Option("--players <names>", "who plays, in order, such as Ann,Bo").argParser(
    splitList,
  );
}

/** The people, and then a seat for each bot. With no bot named, it is a medium computer's. */
export function seatPlayers(
  names: readonly string[] = [DEFAULT_NAME],
  bots: readonly (BotSpec | undefined)[] = [],
): Player[] {
  const players: Player[] = names.map((name) => ({ name: name.trim() }));
  for (const bot of bots) {
    if (!bot || bot.kind === "level") players.push(newComputer(players, bot?.level));
    else players.push({ name: freeName(bot.name, players), bot: "custom" });
  }
  return players;
}

/** The dice for `--seed`, or nothing if it was not given. */
export function diceFor(seed: string | undefined): DiceSource | undefined {
  return seed === undefined ? undefined : seededDice(seed);
}

/** The name, with a number after it if one of the players has it. */
export function freeName(wanted: string, players: readonly Player[]): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted} ${number}`;
    if (!players.some((player) => isSameName(player.name, name))) return name;
  }
}
