import type { Player } from "@rattlecup/engine";

/** What follows a computer's name: " (expert)", or " (bot)" for someone's own. A person has nothing. */
export function levelOf({ bot }: Pick<Player, "bot">): string {
  return bot ? ` (${bot === "custom" ? "bot" : bot})` : "";
}

/** Everyone's name, with a computer's level: "Ann", "Pip (expert)". */
export function namesWithLevels(players: readonly Player[]): string[] {
  return players.map((player) => player.name + levelOf(player));
}
