import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { DEFAULT_NAME } from "../games/default-name.ts";
import { roundOfTurn } from "../games/yahtzee/round-of-turn.ts";
import { boxName } from "../variants/names.ts";
import { percent } from "./words.ts";

/** How the chances of winning went in a finished game. */
export interface WinStory {
  /** For each player, their chance from 0 to 1 at the start and after every turn. */
  readonly chances: readonly (readonly number[])[];
  /** The turn that did most for the winner, counting every player's turns from 1. */
  readonly turningPoint: number;
  /** That turn in a sentence. */
  readonly sentence: string;
}

/** Finds the turning point in the solver's chances after each turn. */
export function winStory(game: VariantGame, rows: readonly (readonly number[])[]): WinStory {
  const { players, cards } = game.state;
  const chances = players.map((_, player) => [
    1 / players.length,
    ...rows.map((row) => row[player] ?? 0),
  ]);
  const { player: winner = 0, name = "" } = game.winners()[0] ?? {};
  const own = chances[winner] ?? [];
  const gains = own.slice(1).map((chance, turn) => chance - (own[turn] ?? 0));
  const turn = gains.indexOf(Math.max(...gains));
  const [mover, round] = [turn % players.length, roundOfTurn(game, turn)];
  // A card's boxes are in the order in which they were filled.
  const [box = "", points] = Object.entries(cards[mover]?.boxes ?? {})[round - 1] ?? [];
  const move = `${whose(players[mover]?.name ?? "")} ${points} in ${boxName(game.state.variant, box)}`;
  const change = `${whose(name)} chance from ${percent(own[turn] ?? 0)} to ${percent(own[turn + 1] ?? 0)}`;
  return {
    chances,
    turningPoint: turn + 1,
    sentence: `The turning point was ${move}, in round ${round}. It took ${change}.`,
  };
}

function whose(name: string): string {
  return name === DEFAULT_NAME ? "your" : `${name}'s`;
}
