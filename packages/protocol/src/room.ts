import type { BotLevel } from "@rattlecup/engine";
import type { Pace, RoomEvent } from "./events.ts";
import { type RoomKind, roomRules } from "./games/kinds.ts";
import type { PlayedGame } from "./games/played.ts";
import type { Role, Rulings, Sender } from "./games/room-rules.ts";
import { placeOfName } from "./names.ts";

/** A person, a bot or a computer in a room. */
export interface Seat {
  /** Counts from 0 in the order joined, and is never given out again. */
  readonly seat: number;
  readonly name: string;
  /** The level of one of the server's computers, or `custom` for a bot that joined from a device. */
  readonly bot?: BotLevel | "custom";
  readonly nonce?: string;
  /** Whether the computer is standing in. */
  readonly isAway: boolean;
  /** Whether it is standing in for good. */
  readonly hasResigned?: boolean;
}

/** A change in which devices have a seat. */
export type DeviceNews = Omit<Extract<RoomEvent, { type: "device" }>, "type"> & {
  /** The id of its event. */
  readonly id: number;
  /** Whether it brought a device that may only play the seat's turns. */
  readonly isStandIn: boolean;
};

/** What a room knows of one seat's devices. */
export interface SeatDevices {
  /** The arrival of each device that has the seat now, apart from the one that joined. */
  readonly later: readonly DeviceNews[];
  /** The request for this seat, such as "I am Dee", that nobody has answered yet. */
  readonly claim?: DeviceNews;
  /** The latest time that a device came or went. */
  readonly lastChange?: DeviceNews;
  /** Whether its owner has turned a device away. From then on, nobody else can let one in. */
  readonly isOwnerOnly?: boolean;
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
  /** Without one, it is live. */
  readonly pace?: Pace;
  /** In a rematch, last game's players in this game's order. */
  readonly expected: readonly string[];
  /** Those whom the host has turned out of the lobby, and not let back in. */
  readonly removed: readonly Seat[];
  /** In a rematch, the code of last game's room. */
  readonly previous?: string;
  /** Whether the lobby is closed to newcomers. */
  readonly isLocked?: boolean;
  /** By seat number. Read it through `devicesOf`. */
  readonly devices: Readonly<Record<number, SeatDevices>>;
  /** The latest `device` event. */
  readonly deviceNews?: DeviceNews;
  /** The numbers of the entries that a stand-in made: the computer, or another device. */
  readonly computerMoves: readonly number[];
  /** Who leads the room for now. At a night that may be a stand-in: see {@link roleOf}. */
  readonly host?: number;
  /** What a night's host has corrected. */
  readonly rulings: Rulings;
  /** The seat that started the game. */
  readonly startedBy?: number;
  /** Nothing while the room is a lobby. */
  readonly game?: PlayedGame;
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

/** The id of a room's game, which every copy of it has. */
export function gameIdIn({ code, commitment }: Pick<Room, "code" | "commitment">): string {
  return `${commitment.slice(0, 16)}-${code}`;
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

/** Who a seat is in the game's record. A night's host need not be one of its players. */
export function playerOf({ game }: Room, seat: Seat | undefined): number | undefined {
  const names = game?.state.players.map(({ name }) => name) ?? [];
  const player = seat && placeOfName(names, seat.name);
  return player === -1 ? undefined : player;
}

/** The seat whose move it is. A night with real dice has no turns. */
export function seatToMove({ game, seats }: Room): Seat | undefined {
  const [player] = game?.playersToMove() ?? [];
  const mover = player === undefined ? undefined : game?.state.players[player];
  return mover && seats.find(({ name }) => name === mover.name);
}

/** A seat, as the rules for its room's game know it. */
export function senderOf(room: Room, seat: Seat): Sender {
  return { player: playerOf(room, seat), role: roleOf(room, seat), rulings: room.rulings };
}

/** The seat with all of a host's rights. A night's stay with whoever made it, until they leave. */
export function hostOf(room: Room): Seat | undefined {
  return roomRules(room.kind).seating === "roster" ? room.seats[0] : seatIn(room, room.host);
}

/** What a seat may do in its room. */
export function roleOf(room: Room, { seat }: Seat): Role {
  if (seat === hostOf(room)?.seat) return "host";
  return seat === room.host && room.game?.length ? "stand-in" : "guest";
}

/** Whether a seat is one of the server's own computers, which has no device. */
export function isComputer({ bot }: Pick<Seat, "bot">): boolean {
  return bot !== undefined && bot !== "custom";
}

/** Whether a device plays this seat, for a person or a bot, rather than the computer. */
export function isAttended(seat: Seat): boolean {
  return !isComputer(seat) && !seat.isAway;
}

/** Whether a seat can lead its room and decide about other seats. That takes a person. */
export function canLead({ bot, isAway }: Seat): boolean {
  return bot === undefined && !isAway;
}
