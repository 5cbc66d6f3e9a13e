import type { Game } from "@rattlecup/engine";
import { type MoveOf, type Room, roomRules } from "@rattlecup/protocol";
import type { QueuedMove } from "./ticket.ts";

/** The players whom a move is about, team by team, if its game has teams. */
export function teamsOf(
  { kind }: Pick<Room, "kind">,
  game: Game | undefined,
  move: MoveOf<Game>,
): number[][] | undefined {
  return game && roomRules(kind).teamsOf?.(game, move);
}

/** Whether a move would go to other people in this game than those it was made for. */
export function isForOthers(
  { move, teams }: QueuedMove,
  room: Pick<Room, "kind">,
  game: Game | undefined,
): boolean {
  const now = teamsOf(room, game, move);
  if (!teams || !now) return false;
  return now.some((team, place) => {
    const meant = teams[place] ?? [];
    const isMeant = (player: number): boolean =>
      meant.some((one) => one === player || one === game?.state.players[player]?.name);
    return team.length !== meant.length || !team.every(isMeant);
  });
}
