import { parseName } from "@rattlecup/engine";
import type { RoomAddress } from "@rattlecup/protocol";
import {
  codeSchema,
  hex256Schema,
  indexSchema,
  ROOM_KINDS,
  type RoomKind,
  randomHex,
} from "@rattlecup/protocol";
import * as v from "valibot";
import { ask, persist } from "./http.ts";
import { newTicket, type Ticket } from "./ticket.ts";

/** What a new room is made with. */
export interface NewRoom {
  readonly game: RoomKind;
  /** The host's name. */
  readonly name: string;
  /** `{ rules }` for Yahtzee. For a Bunco night, its whole set-up, with the roster as `players`. */
  readonly setup?: object;
}

const JOIN_TRIES = 4;

const seatSchema = v.object({ token: hex256Schema, seat: indexSchema });
const createdSchema = v.object({
  ...seatSchema.entries,
  code: codeSchema,
  commitment: hex256Schema,
});
const invitationSchema = v.object({ game: v.picklist(ROOM_KINDS), commitment: hex256Schema });

/** The address of a room's routes. */
export function roomUrl({ server, code }: RoomAddress): string {
  return `${server}/api/rooms/${code}`;
}

/** Makes a room and takes its first seat. Rejects with a sentence that says why not. */
export async function createRoom(server: string, { game, name, setup }: NewRoom): Promise<Ticket> {
  const host = { game, name: parseName(name) };
  const created = await ask(`${server}/api/rooms`, createdSchema, { body: { ...host, setup } });
  return newTicket({ server, ...host, ...created });
}

/**
 * Takes a seat, adding a nonce only after the commitment has been `seen`, here or earlier.
 * Rejects with a sentence that says why not.
 */
export async function joinRoom(
  { server, code }: RoomAddress,
  typedName: string,
  seen?: v.InferOutput<typeof invitationSchema>,
): Promise<Ticket> {
  const name = parseName(typedName);
  const url = roomUrl({ server, code });
  const invitation = seen ?? (await ask(url, invitationSchema));
  // With a token of our own choosing, a repeated request gets the same seat.
  const body = { name, nonce: randomHex(), token: randomHex() };
  const seat = await persist(() => ask(`${url}/join`, seatSchema, { body }), { tries: JOIN_TRIES });
  return newTicket({ server, code, name, ...invitation, ...seat, joinNonce: body.nonce });
}
