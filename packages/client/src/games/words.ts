import type { Game, RollForFirst } from "@rattlecup/engine";
import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { computerTurnsIn } from "@rattlecup/protocol";
import { count, listOf } from "../text/words.ts";
import { DEFAULT_NAME } from "./default-name.ts";
import { descriptorNamed } from "./kinds.ts";
import { levelOf } from "./levels.ts";

/** "Ann's turn", or "Your turn" for someone with no name. */
export function turnOf(name: string): string {
  return name === DEFAULT_NAME ? "Your turn" : `${name}'s turn`;
}

/** How a finished game for points came out, in a sentence. */
export function describeResult(game: Game): string {
  const { players } = game.state;
  const { resigned = [], computerMoves = [] } = game.header.meta;
  const left = players.filter((_, player) => !resigned.includes(player));
  const quitters = listOf(resigned.flatMap((player) => players[player]?.name ?? []));
  if (game.isGivenUp) {
    if (!quitters) return "This game was given up.";
    return left.length === 1
      ? `${quitters} resigned, so ${left[0]?.name} wins.`
      : `${quitters} resigned.`;
  }
  const stoodIn = players.flatMap(({ name }, player) => {
    const turns = resigned.includes(player) ? 0 : computerTurnsIn(game, computerMoves, player);
    return turns > 0 ? `${count(turns, "turn")} for ${name}` : [];
  });
  return [
    describeWin(game),
    quitters && `${quitters} resigned.`,
    stoodIn.length > 0 && `A stand-in played ${listOf(stoodIn)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** "stand-in played 3 turns", or nothing if there were none. */
export function describeComputerTurns(turns = 0): string | undefined {
  return turns > 0 ? `stand-in played ${count(turns, "turn")}` : undefined;
}

/** What a list says beside a player's total: that they resigned, or how often a stand-in played. */
export function describeAbsence({
  hasResigned,
  computerTurns,
}: {
  hasResigned?: boolean;
  computerTurns?: number;
}): string | undefined {
  return hasResigned ? "resigned" : describeComputerTurns(computerTurns);
}

function describeWin(game: Game): string {
  // Only Yahtzee's computers differ by level.
  const winners = game.winners().map((winner) => {
    const level = game.kind === "yahtzee" ? levelOf(game.state.players[winner.player] ?? {}) : "";
    return { ...winner, name: winner.name + level };
  });
  const [first] = winners;
  if (!first) return "";
  const points = count(first.total, "point");
  if (game.state.players.length === 1) return `${first.name} scored ${points}.`;
  if (winners.length > 1) {
    return `${listOf(winners.map(({ name }) => name))} share the win with ${points}.`;
  }
  return `${first.name} ${first.name === DEFAULT_NAME ? "win" : "wins"} with ${points}!`;
}

/** What a kind of game is called on the screen. A variant's name takes the place of "Yahtzee". */
export function gameTitle(kind: string, variant?: { readonly name: string }): string {
  const title = descriptorNamed(kind)?.title ?? "Another game";
  return variant ? title.replace(VARIANTS.yahtzee.name, () => variant.name) : title;
}

/** How the roll for the first turn came out: "Ann 18, Bo 21. Bo goes first." */
export function describeRollForFirst(
  names: readonly string[],
  { first, totals }: RollForFirst,
): string {
  const rolls = names.map((name, player) => `${name} ${totals[player]?.join(" then ")}`);
  return `${rolls.join(", ")}. ${names[first]} ${names[first] === DEFAULT_NAME ? "go" : "goes"} first.`;
}
