import { isDeepStrictEqual } from "node:util";
import {
  type BotLevel,
  type GameKinds,
  isSameName,
  RattlecupError,
  startGame,
} from "@rattlecup/engine";
import { standardRulesOf, type VariantConfig } from "@rattlecup/engine/yahtzee";
import type { RoomKind } from "@rattlecup/protocol";
import {
  areSeatsLoose,
  hostOf,
  isComputer,
  isNameFree,
  keptNames,
  nameOnRoster,
  newComputer,
  type Pace,
  playerOf,
  playingOrder,
  type Room,
  roomRules,
  rosterOf,
  type Seat,
  seatIn,
  whyClosed,
  whyLocked,
  whyNoBots,
} from "@rattlecup/protocol";
import { malformed, notNow, notYours, Rejection } from "../errors.ts";
import type { Change } from "../live/change.ts";
import type { Log } from "../live/log.ts";
import { addDevice, turnedOut } from "./devices.ts";

/** Someone who asks for a seat. */
export interface Guest {
  readonly name: string;
  /** Present for a bot, which its own device plays. */
  readonly bot?: "custom";
  readonly nonce?: string;
  readonly tokenHash: string;
}

/** For someone who asks for a seat in a rematch: their token from the room before, and its seat. */
export interface LastGame {
  readonly tokenHash: string;
  readonly seat: Seat | undefined;
}

/** What a host can change in a lobby. Whatever is left out stays as it is. */
export interface Configuration {
  readonly setup?: object;
  /** The roster that a new one was made from. */
  readonly rosterWas?: readonly string[];
  readonly pace?: Pace;
  readonly isLocked?: boolean;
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
    if ("card" in rest) throw malformed("A game in a room starts with empty cards.");
    return seating === "roster" ? { players, ...rest } : rest;
  } catch (error) {
    throw error instanceof RattlecupError ? malformed(error.message) : error;
  }
}

/** Seats a person or a bot. In a rematch, each of last game's seats is kept for the devices that owned it. */
export function join(log: Log, guest: Guest, lastGame: LastGame | undefined): Change {
  const { room } = log;
  const noBots = guest.bot && whyNoBots(room);
  if (noBots) throw new Rejection(422, "no-seat", noBots);
  if (!lastGame?.seat) {
    const isKept = lastGame && keptNames(room).some((name) => isSameName(name, guest.name));
    if (isKept) throw notYours("That name is kept for the devices that played under it.");
    const lock = whyLocked(room);
    if (lock) throw new Rejection(403, "locked", lock);
    return takeSeat(log, guest);
  }
  const { name } = lastGame.seat;
  const bot = lastGame.seat.bot ? "custom" : guest.bot;
  const request = `rematch ${lastGame.tokenHash}`;
  const taken = room.seats.find((seat) => nameAtJoining(room, seat) === name);
  // Each old token brings only one device, so that a device that was shut out can't come back.
  if (taken && !log.has(request)) return { ...addDevice(room, taken, guest.tokenHash), request };
  return { ...takeSeat(log, { ...guest, name, bot }), request };
}

/** Once a game has started, a seat can be renamed, even to the name of someone who is missing. */
function nameAtJoining(room: Room, seat: Seat): string {
  return room.game?.header.config.players[playerOf(room, seat) ?? -1]?.name ?? seat.name;
}

/** At a Bunco night, the guest must be one of the names on the roster. */
function takeSeat(log: Log, guest: Guest): Change {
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
  const others = [...room.seats, ...room.expected.map((name) => ({ name }))];
  return { type: "joined", seat: room.nextSeat, ...newComputer(others, level) };
}

/**
 * The next step in changing the rules, the pace, the lock or a night's roster, unless they are that
 * way already. Guests who are no longer on the roster lose their seats first.
 */
export function configure(
  room: Room,
  asker: Seat,
  { setup, rosterWas, pace = room.pace, isLocked = room.isLocked }: Configuration,
): Change | undefined {
  assertHost(room, asker);
  if (room.game) throw notNow("The rules can't change once the game has started.");
  const changed = checkedSetup(room.kind, { ...keptBeside(setup, room.setup), ...setup });
  const isAsBefore = pace === room.pace && isLocked === room.isLocked;
  if (isAsBefore && isDeepStrictEqual(changed, room.setup)) return undefined;
  if (rosterWas && !isDeepStrictEqual(rosterWas, rosterOf(room)))
    throw new Rejection(409, "stale", "The guest list was changed on another device. Try again.");
  const after = { ...room, setup: changed };
  const renamed = seatRenamed(room, rosterOf(after));
  const dropped = room.seats.find(
    ({ seat, name }) =>
      seat !== asker.seat &&
      seat !== renamed?.seat &&
      nameOnRoster(room, name) !== undefined &&
      nameOnRoster(after, name) === undefined,
  );
  if (dropped) return { type: "removed", seat: dropped.seat };
  return { type: "configured", setup: changed, pace, isLocked, ...(renamed && { renamed }) };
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
    target && !isComputer(target) && seat !== asker.seat && roomRules(room.kind).seating === "open";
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
export function rematchOf(room: Room, commitment: string): Change[] {
  const { code: previous, kind, setup, pace, seats, game } = room;
  // Only a lock keeps out someone who was removed, as they could come back under another name.
  const isLocked = room.isLocked || room.removed.length > 0;
  const names = game?.state.players.map(({ name }) => name) ?? [];
  const expected = [...names.slice(1), ...names.slice(0, 1)];
  const computers = seats
    .filter(isComputer)
    .map(({ name, bot }, seat): Change => ({ type: "joined", seat, name, bot }));
  const rematch = { expected, previous, isLocked };
  return [{ type: "opened", game: kind, commitment, setup, pace, ...rematch }, ...computers];
}

function assertHost(room: Room, { seat }: Seat): void {
  if (seat !== hostOf(room)?.seat) throw notYours("Only the host can do that.");
}

function assertOpen(room: Room): void {
  const reason = whyClosed(room);
  if (reason) throw new Rejection(422, "no-seat", reason);
}

/** The part of a lobby's set-up that a change to it leaves standing. */
function keptBeside(change: object | undefined, setup: Room["setup"]): object {
  const { rules: _, variant, ...others }: Partial<VariantConfig> = setup;
  // A variant brings its own rules for extra Yahtzees, and the old `rules` would replace those.
  if (change && "variant" in change) return others;
  // Yahtzee's card has no `extra` under `none`, so it could not take another rule after that.
  return change && "rules" in change && variant && standardRulesOf(variant) ? others : setup;
}
