import { count } from "@rattlecup/client/text";
import type { Game } from "@rattlecup/engine";
import type { Command } from "commander";
import { fileOrStoredGame } from "../features/history/find.ts";

/** `rattlecup verify`: rechecks the dice of a finished online game. */
export function define(command: Command): void {
  command
    .description("recheck every roll of a finished online game")
    .argument("<file>", "a saved game, or an id from `rattlecup history`")
    .action(async (file: string) => {
      // Opening a game that has its secret redraws every roll, and fails at the first that differs.
      const game = await fileOrStoredGame(file);
      process.stdout.write(`${describeVerification(game, file).join("\n")}\n`);
    });
}

/** Says what loading a game has proved about its dice. Throws if it has proved nothing. */
function describeVerification(game: Game, file: string): string[] {
  const { dice } = game.header;
  const unproven = (reason: string): Error => new Error(`${file} can't be verified: ${reason}.`);
  if (game.hasRealDice) throw unproven("it was played with real dice");
  if (dice.kind !== "fair") throw unproven("it is not an online game, so no hash was published");
  if (!game.isOver) throw unproven("the game is unfinished, and its secret comes only at the end");
  if (!dice.secret) throw unproven("it doesn't hold the secret that its dice came from");
  const rolls = count(game.entries().filter(({ faces }) => faces).length, "roll");
  return [
    `Dice verified: all ${rolls} follow from the secret whose SHA-256 hash is`,
    dice.commitment,
    dice.nonces.length > 0
      ? `The players added ${count(dice.nonces.length, "nonce")}.`
      : "No player added a nonce, so the server could have picked its secret for these dice.",
    "This counts only if that is the hash that the room showed before play.",
  ];
}
