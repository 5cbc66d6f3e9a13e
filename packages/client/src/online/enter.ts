import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { parseName } from "@rattlecup/engine";
import type { RoomAddress } from "@rattlecup/protocol";
import {
  codeSchema,
  hex256Schema,
  indexSchema,
  nameSchema,
  type Pace,
  type Place,
  placeSchema,
  ROOM_KINDS,
  type RoomKind,
  randomHex,
} from "@rattlecup/protocol";
import * as v from "valibot";
import { ask, roomUrl } from "./http.ts";
import { withRetries } from "./retries.ts";
import { newTicket, type Ticket } from "./ticket.ts";

/** What a new room is made with. */
export interface NewRoom {
  readonly game: RoomKind;
  /** The host's name. */
  readonly name: string;
  /** `{ rules }` for Yahtzee. For a Bunco night, its whole set-up, with the roster as `players`. */
  readonly setup?: object;
  readonly pace?: Pace;
}

/** Where a device stands in a room. */
export interface FoundPlace {
  readonly place: Place;
  readonly ticket?: Ticket;
}

const TRIES = 4;

const seatSchema = v.object({ token: hex256Schema, seat: indexSchema });
const createdSchema = v.object({
  ...seatSchema.entries,
  code: codeSchema,
  commitment: hex256Schema,
});
const invitationSchema = v.object({ game: v.picklist(ROOM_KINDS), commitment: hex256Schema });
const seatsSchema = v.object({
  ...invitationSchema.entries,
  seats: v.array(v.object({ seat: indexSchema, name: nameSchema, nonce: v.optional(v.string()) })),
});

/** Makes a room and takes its first seat. Rejects with a sentence that says why not. */
export async function createRoom(
  server: string,
  { game, name, setup, pace }: NewRoom,
): Promise<Ticket> {
  const host = { game, name: parseName(name) };
  const created = await ask(`${server}/api/rooms`, createdSchema, {
    body: { ...host, setup, pace },
  });
  return newTicket({ server, ...host, ...created });
}

/** What a device may bring to a join. */
export interface JoinOptions {
  /** The room's commitment, if it has been seen. A nonce is added only after that. */
  readonly seen?: v.InferOutput<typeof invitationSchema>;
  /** With the device's key, a later try gets the same seat. */
  readonly deviceKey?: string;
  /** In a rematch, the ticket from the game before. */
  readonly lastTicket?: Ticket;
  /** Marks the seat as a bot's. */
  readonly bot?: "custom";
}

/** Takes a seat. Rejects with a sentence that says why not. */
export async function joinRoom(
  { server, code }: RoomAddress,
  typedName: string,
  { seen, deviceKey = randomHex(), lastTicket, bot }: JoinOptions = {},
): Promise<Ticket> {
  const name = parseName(typedName);
  const url = roomUrl({ server, code });
  const invitation = seen ?? (await ask(url, invitationSchema));
  const body = { name, bot, ...secretsFor(deviceKey, { server, code }) };
  const call = { body, token: lastTicket?.token };
  const seat = await withRetries(() => ask(`${url}/join`, seatSchema, call), { tries: TRIES });
  // In a rematch, another of this player's devices may have taken the seat, with its own nonce.
  const found = lastTicket && (await findPlace({ server, code }, deviceKey));
  const joined = { server, code, name, ...invitation, ...seat, joinNonce: body.nonce };
  return found?.ticket ?? newTicket(joined);
}

/** Takes the seat that a pass was made for. Rejects with a sentence that says why not. */
export async function takeSeatByPass(
  address: RoomAddress,
  pass: string,
  deviceKey: string,
): Promise<Ticket> {
  const { ticket } = await askAboutPlace(address, deviceKey, "use-pass", { pass });
  if (ticket) return ticket;
  throw new Error("That seat is no longer in the room.");
}

/** Where this device, or a token that it has had, stands in a room. A seat comes with its ticket. */
export function findPlace(
  address: RoomAddress,
  deviceKey: string,
  token?: string,
): Promise<FoundPlace> {
  return askAboutPlace(address, deviceKey, "place", token ? { token } : {});
}

/** Asks for this device to be let into a seat. */
export function claimSeat(
  address: RoomAddress,
  seat: number,
  deviceKey: string,
): Promise<FoundPlace> {
  return askAboutPlace(address, deviceKey, "claim", { seat });
}

async function askAboutPlace(
  { server, code }: RoomAddress,
  deviceKey: string,
  route: string,
  more: object,
): Promise<FoundPlace> {
  const url = roomUrl({ server, code });
  const { token, nonce } = secretsFor(deviceKey, { server, code });
  const body = { token, ...more };
  const place = await withRetries(() => ask(`${url}/${route}`, placeSchema, { body }), {
    tries: TRIES,
  });
  if (place.standing !== "seated") return { place };
  const { seats, ...invitation } = await withRetries(() => ask(url, seatsSchema), { tries: TRIES });
  const own = seats.find(({ seat }) => seat === place.seat);
  const joinNonce = own?.nonce === nonce ? nonce : undefined;
  const { since, isStandIn } = place;
  const details = own && { seat: own.seat, name: own.name, since, isStandIn, joinNonce };
  return {
    place,
    ticket: details && newTicket({ server, code, token: body.token, ...invitation, ...details }),
  };
}

/**
 * A device's token and nonce for one room. They are the same every time, so a request whose answer
 * was lost can be repeated, even after a reload. No server learns anything of the key from them.
 */
function secretsFor(
  deviceKey: string,
  { server, code }: RoomAddress,
): { token: string; nonce: string } {
  const derive = (purpose: string): string =>
    bytesToHex(hmac(sha256, utf8ToBytes(deviceKey), utf8ToBytes(`${purpose} ${server} ${code}`)));
  return { token: derive("token"), nonce: derive("nonce") };
}
