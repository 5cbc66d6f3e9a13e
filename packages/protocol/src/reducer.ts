import { restoreGame } from "@rattlecup/engine";
import { devicesAfter, hasStandIn } from "./devices.ts";
import type { RoomEvent } from "./events.ts";
import { roomRules } from "./games/kinds.ts";
import type { PlayedGame } from "./games/played.ts";
import { isRenaming, seatsAfter } from "./renaming.ts";
import type { Room, Seat } from "./room.ts";
import { canLead, gameIdIn, hostOf, seatIn, seatToMove } from "./room.ts";

/** How many of those who were turned out a room remembers. */
const MAX_REMOVED = 100;

/** The room that a log begins with. */
export function openRoom(code: string, event: RoomEvent): Room {
  if (event.type !== "opened") throw new Error("A room's log must begin with its opening.");
  const { game: kind, commitment, setup, pace, expected = [], previous, isLocked, time } = event;
  const empty = {
    seats: [],
    nextSeat: 0,
    rulings: {},
    removed: [],
    devices: {},
    computerMoves: [],
    length: 1,
  };
  return {
    code,
    kind,
    commitment,
    setup,
    pace,
    expected,
    previous,
    isLocked,
    ...empty,
    changedAt: time,
    movedAt: time,
  };
}

/**
 * The room after an event. Throws if the engine does not accept it. Only the server has the
 * `secret`, so only its game can roll.
 */
export function afterEvent(room: Room, event: RoomEvent, secret?: string): Room {
  const changes = changesBy(event, room, secret);
  return withHost({ ...room, ...changes, length: room.length + 1, changedAt: event.time });
}

function changesBy(event: RoomEvent, room: Room, secret: string | undefined): Partial<Room> {
  const movedAt = event.time;
  switch (event.type) {
    case "opened":
      throw new Error("A room opens only once.");
    case "configured": {
      const { setup, renamed, pace = room.pace, isLocked = room.isLocked } = event;
      const seats = room.seats.map((one) =>
        one.seat === renamed?.seat ? { ...one, ...renamed } : one,
      );
      return { setup, seats, pace, isLocked };
    }
    case "joined": {
      const { seat, name, bot, nonce } = event;
      const seats = [...room.seats, { seat, name, bot, nonce, isAway: false }];
      return { seats, nextSeat: seat + 1 };
    }
    case "removed": {
      const turnedOut = (event.by !== undefined && seatIn(room, event.seat)) || [];
      const seats = room.seats.filter(({ seat }) => seat !== event.seat);
      const { [event.seat]: _, ...devices } = room.devices;
      return { seats, devices, removed: room.removed.concat(turnedOut).slice(-MAX_REMOVED) };
    }
    case "readmitted":
      return { removed: room.removed.filter(({ seat }) => seat !== event.seat) };
    case "device": {
      const changes = devicesAfter(room, event);
      const isOwnerBack =
        hasStandIn(room, event.seat) && !hasStandIn({ ...room, ...changes }, event.seat);
      // Whoever is let in, or comes back, gets as long to move as anyone else does.
      const isNewMover =
        (event.change === "admitted" || isOwnerBack) && seatToMove(room)?.seat === event.seat;
      return isNewMover ? { ...changes, movedAt } : changes;
    }
    case "started":
      return { game: gameAtStart(room, event, secret), startedBy: event.seat, movedAt };
    case "entry": {
      if (!room.game) throw new Error("The game has not started.");
      const outcome = room.game.append(event.entry);
      if (!outcome.ok) throw new Error(outcome.refusal.message, { cause: outcome.refusal.code });
      const { move } = outcome.entry;
      if (isRenaming(move)) return { game: outcome.game, seats: seatsAfter(room, move) };
      const rule =
        event.seat === hostOf(room)?.seat ? roomRules(room.kind).rulingsAfter : undefined;
      const rulings = rule?.(room.rulings, move, room.game, outcome.game) ?? room.rulings;
      const isStoodIn =
        outcome.entry.player !== undefined && (event.isStandIn || seatToMove(room)?.isAway);
      const computerMoves = isStoodIn
        ? [...room.computerMoves, room.game.length]
        : room.computerMoves;
      return { game: outcome.game, secret: event.secret, movedAt, rulings, computerMoves };
    }
    case "handed-over":
    case "returned": {
      const isAway = event.type === "handed-over";
      const changes = { isAway, ...(isAway && event.hasResigned && { hasResigned: true }) };
      const seats = room.seats.map((one) =>
        one.seat === event.seat ? { ...one, ...changes } : one,
      );
      return seatToMove(room)?.seat === event.seat ? { seats, movedAt } : { seats };
    }
    case "new-host":
      return { host: event.seat };
    case "rematch":
      return { rematch: event.code };
  }
}

/** A host who has left is followed by whoever joined first. */
function withHost(room: Room): Room {
  const host = seatIn(room, room.host);
  if (host && canLead(host)) return room;
  return { ...room, host: (room.seats.find(canLead) ?? host)?.seat };
}

/** Each side builds the record from the log, so a server can't slip in a nonce that nobody sent. */
function gameAtStart(
  room: Room,
  start: Extract<RoomEvent, { type: "started" }>,
  secret: string | undefined,
): PlayedGame {
  if (room.game) throw new Error("A game starts only once.");
  const { kind, commitment, setup, seats } = room;
  const placeOf = ({ seat }: Seat): number => start.order?.indexOf(seat) ?? 0;
  const players = seats
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map(({ name, bot }) => (bot ? { name, bot } : { name }));
  const nonces = [...seats, start].flatMap(({ nonce }) => nonce ?? []);
  const { seating, delivery } = roomRules(kind);
  const fair = { kind: "fair", commitment, nonces, ...(secret && { secret }) };
  return restoreGame({
    format: "rattlecup",
    version: 1,
    kind,
    config: seating === "roster" ? setup : { ...setup, players },
    dice: delivery === "queued" ? { kind: "real" } : fair,
    meta: {
      id: gameIdIn(room),
      startedAt: new Date(start.time).toISOString(),
    },
    entries: [],
  });
}
