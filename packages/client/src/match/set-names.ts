import {
  type Game,
  isSameName,
  MAX_PLAYERS,
  type Note,
  type Player,
  type Refusal,
} from "@rattlecup/engine";
import type { MoveOf } from "@rattlecup/protocol";
import type { Match } from "./match.ts";
import { randomId } from "./new-game.ts";

type NameChange =
  Extract<Note, { type: "rename" }> | { readonly type: "add-player"; readonly name: string };

/** Whether someone who was forgotten can still join. Only a score pad allows it. */
export function canAddPlayer({ kind, isOver, state }: Game): boolean {
  return kind === "scorepad" && !isOver && state.players.length < MAX_PLAYERS;
}

/**
 * Gives the players these names, in order, and adds a player for each name beyond theirs. If any
 * name is refused, none is changed.
 */
export function setNames<G extends Game>(
  match: Match<G>,
  names: readonly string[],
): Refusal | undefined {
  let trial: Game = match.getView().game;
  const moves = changesFor(trial.state.players, names);
  for (const move of moves) {
    const outcome = trial.append({ move });
    if (!outcome.ok) return outcome.refusal;
    trial = outcome.game;
  }
  for (const move of moves) {
    const refusal =
      move.type === "rename" ? match.rename(move.player, move.name) : match.play(move as MoveOf<G>);
    if (refusal) return refusal;
  }
  return undefined;
}

function changesFor(players: readonly Player[], names: readonly string[]): NameChange[] {
  const changes: NameChange[] = [];
  for (const [player, name] of names.entries()) {
    const old = players[player]?.name;
    if (old === undefined) changes.push({ type: "add-player", name });
    else if (old !== name) {
      // No two players ever share a name, so a swap goes through a temporary one.
      const isWantedEarlier = names.slice(0, player).some((other) => isSameName(other, old));
      if (isWantedEarlier) changes.unshift({ type: "rename", player, name: randomId() });
      changes.push({ type: "rename", player, name });
    }
  }
  return changes;
}
