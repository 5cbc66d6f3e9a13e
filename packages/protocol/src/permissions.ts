import { MAX_PLAYERS } from "@rattlecup/engine";
import { roomRules } from "./games/kinds.ts";
import type { Room, Seat } from "./room.ts";
import { canLead, hostOf, isAttended } from "./room.ts";

/** Why nobody else can take a seat, if they can't. They can still watch. */
export function whyClosed({ kind, game, seats }: Room): string | undefined {
  if (roomRules(kind).seating === "roster") return game?.isOver ? "This night is over." : undefined;
  if (game) return game.isOver ? "This game is over." : "This game has already started.";
  return seats.length >= MAX_PLAYERS ? `All ${MAX_PLAYERS} seats are taken.` : undefined;
}

/** Why a newcomer can't take a lobby's free seat, if they can't. A rematch's own players can. */
export function whyLocked({ game, isLocked, previous, seats }: Room): string | undefined {
  if (game) return undefined;
  if (isLocked) return "This room is locked, and only its host can open it.";
  // Whoever sits down first becomes the host.
  const awaitsHost = previous !== undefined && !seats.some(canLead);
  return awaitsHost ? "This rematch opens once one of its own players is here." : undefined;
}

/** The names that a rematch keeps for the devices that played under them. */
export function keptNames({ previous, expected }: Room): readonly string[] {
  return previous === undefined ? [] : expected;
}

/** Whether a seat can be given up or removed. Once a game depends on its seats, they stay. */
export function areSeatsLoose({ kind, game }: Room): boolean {
  return !game || roomRules(kind).seating === "roster";
}

/** Whether the host is offered the removal of a seat. Hosts give up their own by leaving. */
export function mayRemove(room: Room, asker: Seat | undefined, { seat }: Seat): boolean {
  return (
    asker !== undefined &&
    asker.seat === hostOf(room)?.seat &&
    asker.seat !== seat &&
    areSeatsLoose(room)
  );
}

/** Whether a player can leave their turns to the computer, which needs a person or a bot to play on. */
export function mayStepAway(room: Room, asker: Seat | undefined): boolean {
  if (!asker || asker.isAway || areSeatsLoose(room) || room.game?.isOver) return false;
  return room.seats.some((other) => other.seat !== asker.seat && isAttended(other));
}

/** Whether a player can resign: in a game of turns that is still going on. */
export function mayResign(room: Room, asker: Seat | undefined): boolean {
  return asker !== undefined && !asker.hasResigned && !areSeatsLoose(room) && !room.game?.isOver;
}

/** Whether the room's game can be followed by another like it. */
export function allowsRematch({ kind, game }: Room): boolean {
  return game?.isOver === true && roomRules(kind).seating === "open";
}

/** Why a room takes no bots, if it doesn't. */
export function whyNoBots({ kind }: Room): string | undefined {
  return kind === "yahtzee"
    ? undefined
    : "A bot can play only Yahtzee, and this room is for Bunco.";
}
