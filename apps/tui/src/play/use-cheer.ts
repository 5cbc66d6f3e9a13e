import { describeResult } from "@rattlecup/client/games";
import { useAnswer } from "@rattlecup/client/react";
import { whoBeatTheirBest } from "@rattlecup/client/storage";
import type { Game } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import { useShell } from "../ui/shell.ts";

/** Something to celebrate at the end of a game. */
export interface Cheer {
  /** Two short words, for large letters. */
  readonly words: readonly [string, string];
  /** What the result alone doesn't say. */
  readonly news?: string;
}

/** "Game over", the result, and any news. */
export function describeEnding(game: Game, cheer: Cheer | undefined): string {
  if (game.isGivenUp && game.canUndo)
    return `Game over. ${describeResult(game)} Press u to take it up again.`;
  return ["Game over.", describeResult(game), cheer?.news].filter(Boolean).join(" ");
}

/** The people who play at this keyboard: everyone but the computers, or in a room one seat. */
export function peopleHere({ state }: PlayedGame, seat: number | undefined): number[] {
  return [...state.players.keys()].filter(
    (player) => !state.players[player]?.bot && player === (seat ?? player),
  );
}

/** A personal best or a win by someone at this keyboard, once the game is over. */
export function useCheer(game: PlayedGame, seat?: number): Cheer | undefined {
  const { store } = useShell();
  const people = peopleHere(game, seat);
  const record = useAnswer(game.isOver && !game.isGivenUp ? game : undefined, (game) =>
    whoBeatTheirBest(store, game, people),
  );
  if (record.value) {
    const whose = game.state.players.length > 1 ? ` for ${record.value}` : "";
    return { words: ["New", "best!"], news: `A personal best${whose}!` };
  }
  const hasWon = game.winners().some(({ player }) => people.includes(player));
  if (!hasWon || game.state.players.length === 1) return undefined;
  return { words: people.length === 1 ? ["You", "win!"] : ["Well", "won!"] };
}
