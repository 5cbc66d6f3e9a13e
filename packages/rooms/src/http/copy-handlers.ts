import {
  hex256Schema,
  INVITATION_MINUTES,
  indexSchema,
  MAX_BOX_LENGTH,
  MAX_ITEMS,
} from "@rattlecup/protocol";
import * as v from "valibot";
import { Rejection } from "../errors.ts";
import { hashOf } from "../play/secrets.ts";
import { MEGABYTE } from "../settings.ts";
import { type Copy, EMPTY_COPY_BYTES } from "../storage/copy-store.ts";
import { json } from "./answers.ts";
import { body, checked, field } from "./bodies.ts";
import type { Call } from "./calls.ts";

/** The longest body of a write: its boxes, and then their names and the JSON around them. */
export const MAX_WRITE_BYTES: number = MAX_BOX_LENGTH + 100 * (MAX_ITEMS + 1);

const MAX_SEALED_KEY_LENGTH = 300;

const name = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const box = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(longest), v.regex(/^[\w-]+$/));
const cursor = field(
  v.object({ reader: v.pipe(v.string(), v.uuid()), revision: indexSchema }),
  '"cursor" is one that this server gave.',
);
const some = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.nonEmpty(), v.maxLength(MAX_ITEMS));

const BODIES = {
  news: body({ cursor: v.optional(cursor) }),
  read: body({ names: field(some(name), `"names" is a list of 1 to ${MAX_ITEMS} items' names.`) }),
  write: body({
    cursor,
    items: field(
      v.pipe(
        some(v.object({ name, box: box(MAX_BOX_LENGTH) })),
        v.check((items) => new Set(items.map((item) => item.name)).size === items.length),
      ),
      `"items" is a list of 1 to ${MAX_ITEMS} different items, each of up to ${MAX_BOX_LENGTH} characters.`,
    ),
  }),
  invite: body({
    token: field(hex256Schema, '"token" is 64 lower-case hexadecimal digits.'),
    box: field(box(MAX_SEALED_KEY_LENGTH), '"box" is a sealed key.'),
  }),
  join: body({ taker: field(hex256Schema, '"taker" is 64 lower-case hexadecimal digits.') }),
};

/** Gives what was written after a cursor or, if the cursor is of no use here, starts from nothing. */
export async function showNews(call: Call): Promise<Response> {
  const { copies, items } = call.hub.store;
  const given = checked(BODIES.news, call.body).cursor;
  const copy = await copyOf(call);
  const known = given && (await copies.knows(copy.id, given)) ? given : undefined;
  const page = await items.after(copy, known ?? (await copies.newReader(copy.id)));
  return json({ ...page, isAfresh: !known, isShared: copy.isShared });
}

/** Gives items by their names. */
export async function readItems(call: Call): Promise<Response> {
  const { names } = checked(BODIES.read, call.body);
  return json(await call.hub.store.items.named((await copyOf(call)).id, names));
}

/** Stores the items that there is space for, from a device that has read all the others. */
export async function writeItems(call: Call): Promise<Response> {
  const { store, space, settings } = call.hub;
  const { cursor, items } = checked(BODIES.write, call.body);
  const { id } = await copyOf(call);
  const noSpace = await space.refusal(call.address, "copy");
  const limit = settings.maxCopyMb * MEGABYTE;
  // A deletion can make an item larger, so the items that are there already get a little more.
  const maxBytes = {
    forNew: noSpace ? 0 : limit,
    forOld: (await space.refusal(call.address, "change to a copy")) ? 0 : limit * 1.1,
  };
  const written =
    (await store.copies.knows(id, cursor)) &&
    (await store.items.write(id, cursor, items, maxBytes));
  if (!written) throw new Rejection(409, "stale", "The copy has changed since it was last read.");
  await space.count(call.address, written.addedBytes);
  const full = `Your copy has reached its limit of ${settings.maxCopyMb} MB. Delete some old games.`;
  const reason = written.refused.length > 0 ? (noSpace?.message ?? full) : undefined;
  return json({ cursor: written.cursor, refused: written.refused, reason });
}

/** Deletes a copy, and turns away every device that has its key from now on. */
export async function closeCopy(call: Call): Promise<Response> {
  const [{ copies }, id] = [call.hub.store, idOf(call)];
  // A copy that isn't here yet may be on its way from another window or device.
  if (!(await copies.touch(id))) await copyOf(call);
  await copies.close(id);
  return json({});
}

/** Keeps a sealed key for whoever comes with a link's token. */
export async function invite(call: Call): Promise<Response> {
  const { token, box } = checked(BODIES.invite, call.body);
  await call.hub.store.copies.invite((await copyOf(call)).id, hashOf(token), box);
  return json({});
}

/** Hands a link's sealed key to the first device that asks for it. */
export async function join(call: Call): Promise<Response> {
  const { taker } = checked(BODIES.join, call.body);
  const box = await call.hub.store.copies.accept(idOf(call), taker, INVITATION_MINUTES * 60_000);
  if (box) return json({ box });
  const message = `That link has been used or replaced, or is over ${INVITATION_MINUTES} minutes old. Make a new one on the other device.`;
  throw new Rejection(404, "no-such-link", message);
}

function idOf({ request }: Call): string {
  const token = request.headers.get("authorization")?.replace(/^Bearer +/i, "");
  if (v.is(hex256Schema, token)) return hashOf(token);
  throw new Rejection(401, "no-such-token", "This needs a token of 64 hexadecimal digits.");
}

/** The caller's copy. One that is new, or that this database has lost, starts empty. */
async function copyOf(call: Call): Promise<Copy> {
  const { store, space } = call.hub;
  const id = idOf(call);
  const copy = await store.copies.touch(id);
  if (copy?.isClosed) throw new Rejection(410, "closed", "This copy has been deleted.");
  if (copy) return copy;
  await space.assertFor(call.address, "copy");
  await space.count(call.address, EMPTY_COPY_BYTES);
  await store.copies.add(id);
  return { id, revision: 0, bytes: EMPTY_COPY_BYTES, isShared: false, isClosed: false };
}
