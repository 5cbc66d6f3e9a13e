import { isDeepStrictEqual } from "node:util";
import {
  type BotLevel,
  type GameKinds,
  isSameName,
  RattlecupError,
  startGame,
} from "@rattlecup/engine";
import type { RoomKind } from "@rattlecup/protocol";
import {
  areSeatsLoose,
  hostOf,
  isNameFree,
  nameOnRoster,
  newComputer,
  playingOrder,
  type Room,
  roomRules,
  rosterOf,
  type Seat,
  seatIn,
  whyClosed,
} from "@rattlecup/protocol";
import { malformed, notNow, notYours, Rejection } from "../errors.ts";
import type { Change, Log } from "../live/log.ts";
import { turnedOut } from "./devices.ts";

/** Someone who asks for a seat. */
export interface Guest {
  readonly name: string;
  readonly nonce?: string;
  readonly tokenHash: string;
}

const IF_TAKEN = {
  open: "add an initial, or ask for that seat if it is yours",
  roster: "the host can free that name",
};

/** A set-up as the engine takes it, with its defaults filled in so that they can never change. */
export function checkedSetup(kind: RoomKind, setup: object = {}): Record<string, unknown> {
  const { seating, delivery } = roomRules(kind);
  const fixed = {
    ...(seating === "open" && { players: ["Anyone"] }),
    ...(delivery === "queued" && { realDice: true }),
  };
  try {
    const game = startGame(kind, { ...setup, ...fixed } as GameKinds[RoomKind]["setup"]);
    const { players, ...rest } = game.header.config;
    return seating === "roster" ? { players, ...rest } : rest;
  } catch (error) {
    throw error instanceof RattlecupError ? malformed(error.message) : error;
  }
}

/** Seats a person. At a Bunco night, they must be one of the names on the roster. */
export function join(log: Log, guest: Guest): Change {
  const { room } = log;
  const isRemovedName = room.removed.some(({ name }) => isSameName(name, guest.name));
  assertOpen(room);
  if (isRemovedName || log.placeOf(guest.tokenHash).standing === "removed") throw turnedOut();
  const { seating } = roomRules(room.kind);
  const name = seating === "roster" ? nameOnRoster(room, guest.name) : guest.name;
  if (name === undefined) {
    throw new Rejection(422, "not-invited", `${guest.name} isn't on the list: ask the host.`);
  }
  if (!isNameFree(room, name)) {
    throw new Rejection(422, "name-taken", `${name} has joined already: ${IF_TAKEN[seating]}.`);
  }
  return { type: "joined", seat: room.nextSeat, ...guest, name };
}

/** Seats a computer player. */
export function addComputer(room: Room, asker: Seat, level: BotLevel | undefined): Change {
  assertHost(room, asker);
  if (!roomRules(room.kind).computers) throw notNow("A computer can't roll real dice.");
  assertOpen(room);
  return { type: "joined", seat: room.nextSeat, ...newComputer(room.seats, level) };
}

/** Changes the rules, the pace or a night's roster, unless they are that way already. */
export function configure(
  room: Room,
  asker: Seat,
  setup: object,
  pace = room.pace,
): Change | undefined {
  assertHost(room, asker);
  if (room.game) throw notNow("The rules can't change once the game has started.");
  const changed = checkedSetup(room.kind, { ...room.setup, ...setup });
  if (isDeepStrictEqual(changed, room.setup) && pace === room.pace) return undefined;
  const renamed = seatRenamed(room, rosterOf({ ...room, setup: changed }));
  return { type: "configured", setup: changed, pace, ...(renamed && { renamed }) };
}

/** A roster that differs in one name alone has had it corrected, and whoever took it keeps it. */
function seatRenamed(
  room: Room,
  roster: readonly string[],
): Pick<Seat, "seat" | "name"> | undefined {
  const before = rosterOf(room);
  const [name, ...others] = roster.filter((name, place) => name !== before[place]);
  if (name === undefined || others.length > 0 || roster.length !== before.length) return undefined;
  const old = before[roster.indexOf(name)];
  const holder = room.seats.find((seat) => nameOnRoster(room, seat.name) === old);
  if (room.seats.some((seat) => seat !== holder && isSameName(seat.name, name))) {
    throw new Rejection(422, "name-taken", "Someone in this room has that name.");
  }
  return holder && { seat: holder.seat, name };
}

/** Takes a seat out of a lobby, or frees a name at a night. */
export function remove(room: Room, asker: Seat, seat: number): Change | undefined {
  assertHost(room, asker);
  if (!areSeatsLoose(room)) throw notNow("The game has already started.");
  const target = seatIn(room, seat);
  const isTurnedOut =
    !target?.bot && seat !== asker.seat && roomRules(room.kind).seating === "open";
  return target && { type: "removed", seat, ...(isTurnedOut && { by: asker.seat }) };
}

/** Lets someone who was removed join again. */
export function readmit(room: Room, asker: Seat, seat: number): Change | undefined {
  assertHost(room, asker);
  return room.removed.some((one) => one.seat === seat) ? { type: "readmitted", seat } : undefined;
}

/** Starts the game, unless it has started. */
export function start(room: Room, asker: Seat, nonce: string | undefined): Change | undefined {
  assertHost(room, asker);
  if (room.game) return undefined;
  const order = playingOrder(room);
  const isAsJoined = order.every((seat, place) => seat === room.seats[place]);
  return {
    type: "started",
    seat: asker.seat,
    nonce,
    order: isAsJoined ? undefined : order.map(({ seat }) => seat),
  };
}

/** The first events of the room that follows this one: the same rules, pace and computer players. */
export function rematchOf({ kind, setup, pace, seats, game }: Room, commitment: string): Change[] {
  const names = game?.state.players.map(({ name }) => name) ?? [];
  const expected = [...names.slice(1), ...names.slice(0, 1)];
  const computers = seats
    .filter(({ bot }) => bot)
    .map(({ name, bot }, seat): Change => ({ type: "joined", seat, name, bot }));
  return [{ type: "opened", game: kind, commitment, setup, pace, expected }, ...computers];
}

function assertHost(room: Room, { seat }: Seat): void {
  if (seat !== hostOf(room)?.seat) throw notYours("Only the host can do that.");
}

function assertOpen(room: Room): void {
  const reason = whyClosed(room);
  if (reason) throw new Rejection(422, "no-seat", reason);
}
