import { isDeepStrictEqual } from "node:util";
import type { Game, Outcome } from "@rattlecup/engine";
import type { MoveOf } from "@rattlecup/protocol";
import {
  areSeatsLoose,
  hasStandIn,
  isAttended,
  isDecidedByResigning,
  isRenaming,
  isStale,
  type Pace,
  playFrom,
  type Room,
  roomRules,
  type Seat,
  seatIn,
  seatToMove,
} from "@rattlecup/protocol";
import { notNow, notYours, Rejection } from "../errors.ts";
import type { Change } from "../live/change.ts";
import type { Log } from "../live/log.ts";

/** A move as it is sent, with its sender's name for it and the number of entries they had seen. */
export interface MoveRequest {
  readonly id: string | number;
  readonly at: number;
  readonly move: unknown;
}

/** How many milliseconds a move may take at each pace, before the others can hand its seat over. */
export type MoveTimeouts = Readonly<Record<Pace, number>>;

/** An hour in milliseconds. */
export const HOUR_MS = 3_600_000;

const STATUSES: Readonly<Record<string, number>> = { "malformed-move": 400, "not-your-turn": 403 };

/** Plays a seat's move, or nothing if that request has been played already or changes nothing. */
export function playMove(
  log: Log,
  seat: Seat,
  { id, at, move }: MoveRequest,
  isStandIn: boolean,
): Change | undefined {
  const request = JSON.stringify([seat.seat, id]);
  if (log.has(request)) return undefined;
  if (seat.hasResigned) throw notYours("You have resigned from this game.");
  if (isStandIn && isRenaming(move)) throw notYours("A stand-in can't change the seat's name.");
  const outcome = playFrom(log.room, seat, move);
  const isMalformed = !outcome.ok && outcome.refusal.code === "malformed-move";
  if (!isMalformed && isStale(log.room, at, move as MoveOf<Game>)) {
    throw new Rejection(409, "stale", "The game has moved on since you last saw it.");
  }
  if (outcome.ok && isDeepStrictEqual(outcome.game.state, log.room.game?.state)) return undefined;
  return {
    ...entryChange(log, outcome),
    seat: seat.seat,
    ...(isStandIn && { isStandIn }),
    ...(roomRules(log.room.kind).delivery === "queued" && { moveId: String(id) }),
    request,
  };
}

/** The event for a move that the engine took, which reveals the secret if it ends the game. */
export function entryChange(
  { secret }: Log,
  outcome: Outcome<Game>,
): Extract<Change, { type: "entry" }> {
  if (!outcome.ok) {
    const { code, message } = outcome.refusal;
    throw new Rejection(STATUSES[code] ?? 422, code, message);
  }
  const { entry, game } = outcome;
  const isRevealed = game.isOver && game.header.dice.kind === "fair";
  return { type: "entry", entry, ...(isRevealed && { secret }) };
}

/** The person or bot whose move the others have been waiting for too long, if there is one. */
export function silentSeat({ room, waitedMs }: Log, moveTimeouts: MoveTimeouts): Seat | undefined {
  const seat = seatToMove(room);
  return seat && isAttended(seat) && waitedMs >= moveTimeouts[room.pace ?? "live"]
    ? seat
    : undefined;
}

/** Has the computer stand in for a silent seat. */
export function handOver(
  log: Log,
  asker: Seat,
  seat: number,
  moveTimeouts: MoveTimeouts,
): Change | undefined {
  if (asker.isAway) throw notYours("Take your own seat back first.");
  if (asker.bot) throw notYours("Only a person can hand a seat over.");
  if (seatIn(log.room, seat)?.isAway) return undefined;
  if (silentSeat(log, moveTimeouts)?.seat === seat) return { type: "handed-over", seat };
  const wait =
    log.room.pace === "days"
      ? `${moveTimeouts.days / HOUR_MS} hours`
      : `${moveTimeouts.live / 1000} seconds`;
  throw notNow(`A seat can be handed over once its move is ${wait} overdue.`);
}

/** The next step in taking a seat back: an owner sends any stand-in away, and the computer stops. */
export function takeBack(
  log: Log,
  { seat, isAway, hasResigned }: Seat,
  tokenHash: string | undefined,
): Change | undefined {
  if (hasResigned) throw notNow("You have resigned from this game.");
  if (log.ownSeatFor(tokenHash) && hasStandIn(log.room, seat))
    return { type: "device", seat, change: "returned" };
  return isAway ? { type: "returned", seat } : undefined;
}

/** Gives up a seat, or leaves it to the computer if its game still needs it. */
export function leave(room: Room, { seat, isAway }: Seat): Change | undefined {
  if (areSeatsLoose(room)) return { type: "removed", seat };
  return room.game?.isOver || isAway ? undefined : { type: "handed-over", seat };
}

/** Leaves a seat to the computer for good. */
export function resign(room: Room, { seat, hasResigned }: Seat): Change | undefined {
  if (!room.game || areSeatsLoose(room))
    throw notNow("Only a game of turns that has started can be resigned.");
  if (room.game.isOver || hasResigned) return undefined;
  return { type: "handed-over", seat, hasResigned: true };
}

/** Ends a game in which resignations have left too few to play on. */
export function endIfResigned(log: Log): Change | undefined {
  const { game } = log.room;
  const isDue = game?.isOver === false && isDecidedByResigning(log.room);
  return isDue ? entryChange(log, game.giveUp()) : undefined;
}
