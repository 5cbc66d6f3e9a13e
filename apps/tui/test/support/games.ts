import { newGame } from "@rattlecup/client/match";
import { summarize } from "@rattlecup/client/storage";
import { type Game, scriptedDice } from "@rattlecup/engine";
import { playGame } from "../../src/games/open-game.ts";
import { FileStore } from "../../src/platform/storage/file-store.ts";
import { openScreen } from "./screen.ts";

/** Eight names that are hard to line up. */
export const AWKWARD_NAMES = [
  "Ann",
  "Bartholomew Featherstonehaugh the Third",
  "👨‍👩‍👧‍👦 Family",
  "山田太郎".repeat(10),
  "Zoë",
  "🇯🇵",
  "नमस्ते",
  "Al\u200bex",
];

/** Dice that show these digits in order. Spaces are for the reader. */
export const rolling = (digits: string) => ({
  dice: scriptedDice([...digits.replaceAll(" ", "")].map(Number)),
});

/** The same dice, which the record states as secure, so that the game counts in figures. */
export function rollingFairly(digits: string) {
  const { dice } = rolling(digits);
  return { dice: { origin: { kind: "secure" }, roll: dice.roll } };
}

/** Opens a new game's screen. */
export function start(kind, setup, options = {}, screenOptions = {}) {
  return openScreen(playGame({ game: newGame(kind, setup, options) }), screenOptions);
}

/** A game after so many of its first legal moves, or after all of them. */
export function advance(game: Game, moves = Number.POSITIVE_INFINITY) {
  let next = game;
  for (let made = 0; made < moves && !next.isOver; made++) next = next.after(next.legalMoves()[0]);
  return next;
}

/** Puts games in a data folder, each set up or played a second after the one before. */
export async function stock(home: string, ...games: Game[]) {
  const store = new FileStore(home);
  for (const [index, game] of games.entries()) {
    await store.add(game.toRecord(), { ...summarize(game, 1000 * (index + 1)), wasSetUp: true });
  }
}
