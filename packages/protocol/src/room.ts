import { type AnyGame, type BotLevel, restoreGame } from "@rattlecup/engine";
import type { RoomEvent, RoomKind } from "./events.ts";

/** A person or a computer in a room. */
export interface Seat {
  /** Counts from 0 in the order joined, and is never given out again. */
  readonly seat: number;
  readonly name: string;
  readonly bot?: BotLevel;
  readonly nonce?: string;
  /** Whether the computer is standing in. */
  readonly isAway: boolean;
}

/** What a room's log adds up to. The server and every client work it out alike. */
export interface Room {
  readonly code: string;
  readonly kind: RoomKind;
  /** The hash of the secret that the dice come from. */
  readonly commitment: string;
  /** `{ rules }` for Yahtzee. For a Bunco night, its whole set-up, with the roster as `players`. */
  readonly setup: Readonly<Record<string, unknown>>;
  readonly seats: readonly Seat[];
  readonly nextSeat: number;
  readonly host?: number;
  /** The seat that started the game. */
  readonly startedBy?: number;
  /** Nothing while the room is a lobby. */
  readonly game?: AnyGame;
  /** Revealed with the game's last entry. */
  readonly secret?: string;
  /** The code of the room that follows this one. */
  readonly rematch?: string;
  /** How many events the log has, which is the id of the last. */
  readonly length: number;
  /** When the last event happened, and the last one that made it someone's move. */
  readonly changedAt: number;
  readonly movedAt: number;
}

/** How far a room has got. */
export function statusOf({ game }: Room): "lobby" | "playing" | "finished" {
  if (!game) return "lobby";
  return game.isOver ? "finished" : "playing";
}

/** The seat with that number, if it is still in the room. */
export function seatIn(room: Room, seat: number | undefined): Seat | undefined {
  return room.seats.find((other) => other.seat === seat);
}

/** Whether two names are the same person's. */
export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Who a seat is in the game's record. A night's host need not be one of its players. */
export function playerOf({ game }: Room, seat: Seat | undefined): number | undefined {
  const player = seat && game?.state.players.findIndex(({ name }) => isSameName(name, seat.name));
  return player === -1 ? undefined : player;
}

/** The seat whose move it is. A Bunco night has no turns. */
export function seatToMove({ game, seats }: Room): Seat | undefined {
  if (!game || game.isOver || (game.kind !== "yahtzee" && game.kind !== "bunco")) return undefined;
  const mover = game.state.players[game.state.player];
  return seats.find(({ name }) => name === mover?.name);
}

/** Whether a person plays this seat, rather than the computer. */
export function isAttended({ bot, isAway }: Seat): boolean {
  return bot === undefined && !isAway;
}

/** The room that a log begins with. */
export function openRoom(code: string, event: RoomEvent): Room {
  if (event.type !== "opened") throw new Error("A room's log must begin with its opening.");
  const { game: kind, commitment, setup, time } = event;
  const empty = { seats: [], nextSeat: 0, length: 1 };
  return { code, kind, commitment, setup, ...empty, changedAt: time, movedAt: time };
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
    case "configured":
      return { setup: event.setup };
    case "joined": {
      const { seat, name, bot, nonce } = event;
      const seats = [...room.seats, { seat, name, bot, nonce, isAway: false }];
      return { seats, nextSeat: seat + 1 };
    }
    case "removed":
      return { seats: room.seats.filter(({ seat }) => seat !== event.seat) };
    case "started":
      return { game: gameAtStart(room, event, secret), startedBy: event.seat, movedAt };
    case "entry": {
      const outcome = room.game?.append(event.entry);
      if (!outcome?.ok) throw new Error(outcome?.refusal.message ?? "The game has not started.");
      return { game: outcome.game, secret: event.secret, movedAt };
    }
    case "handed-over":
    case "returned": {
      const isAway = event.type === "handed-over";
      const seats = room.seats.map((one) => (one.seat === event.seat ? { ...one, isAway } : one));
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
  if (host && isAttended(host)) return room;
  return { ...room, host: (room.seats.find(isAttended) ?? host)?.seat };
}

/** Each side builds the record from the log, so a server can't slip in a nonce that nobody sent. */
function gameAtStart(
  room: Room,
  start: Extract<RoomEvent, { type: "started" }>,
  secret: string | undefined,
): AnyGame {
  if (room.game) throw new Error("A game starts only once.");
  const { code, kind, commitment, setup, seats } = room;
  const players = seats.map(({ name, bot }) => (bot ? { name, bot } : { name }));
  const nonces = [...seats, start].flatMap(({ nonce }) => nonce ?? []);
  const fair = { kind: "fair", commitment, nonces, ...(secret && { secret }) };
  return restoreGame({
    format: "rattlecup",
    version: 1,
    kind,
    config: kind === "night" ? setup : { ...setup, players },
    dice: kind === "night" ? { kind: "real" } : fair,
    meta: {
      id: `${commitment.slice(0, 16)}-${code}`,
      startedAt: new Date(start.time).toISOString(),
    },
    entries: [],
  });
}
