import type { Game, RollForFirst } from "@rattlecup/engine";
import { count, listOf } from "../text/words.ts";
import { DEFAULT_NAME } from "./default-name.ts";
import { descriptorNamed } from "./kinds.ts";

/** "Ann's turn", or "Your turn" for someone with no name. */
export function turnOf(name: string): string {
  return name === DEFAULT_NAME ? "Your turn" : `${name}'s turn`;
}

/** How a finished game for points came out, in a sentence. */
export function describeResult(game: Game): string {
  if (game.isGivenUp) return "This game was given up.";
  const winners = game.winners();
  const [first] = winners;
  if (!first) return "";
  const points = count(first.total, "point");
  if (game.state.players.length === 1) return `${first.name} scored ${points}.`;
  if (winners.length > 1) {
    return `${listOf(winners.map(({ name }) => name))} share the win with ${points}.`;
  }
  return `${first.name} ${first.name === DEFAULT_NAME ? "win" : "wins"} with ${points}!`;
}

/** What a kind of game is called on the screen. */
export function gameTitle(kind: string): string {
  return descriptorNamed(kind)?.title ?? "Another game";
}

/** How the roll for the first turn came out: "Ann 18, Bo 21. Bo goes first." */
export function describeRollForFirst(
  names: readonly string[],
  { first, totals }: RollForFirst,
): string {
  const rolls = names.map((name, player) => `${name} ${totals[player]?.join(" then ")}`);
  return `${rolls.join(", ")}. ${names[first]} ${names[first] === DEFAULT_NAME ? "go" : "goes"} first.`;
}
