import { readCode } from "@rattlecup/protocol";
import { type Context, type Handler, Hono } from "hono";
import { noSuchRoom, Rejection } from "../errors.ts";
import type { Hub } from "../live/hub.ts";
import { hashOf } from "../play/secrets.ts";
import { clientAddress } from "./address.ts";
import { failure, json } from "./answers.ts";
import type { Call, RoomHandler } from "./calls.ts";
import * as copies from "./copy-handlers.ts";
import * as devices from "./device-handlers.ts";
import * as handlers from "./handlers.ts";
import { keepKey } from "./key-cookie.ts";
import { readBody } from "./read-body.ts";
import { summarizeRooms } from "./summaries.ts";

/** What comes with each request: the server's parts, and the socket's address if it is known. */
interface Environment {
  readonly Bindings: { readonly hub: Hub; readonly peer: string };
}

/** Every route of the rooms' server. docs/rooms-api.md and docs/sealed-copy.md describe them. */
export const routes = new Hono<Environment>({ strict: false })
  .basePath("/api")
  .all("/health", async ({ env }) => json({ status: "ok", database: await env.hub.store.ping() }))
  .post("/rooms", async (context) => handlers.createRoom(await callOf(context)))
  .post("/rooms/mine", async (context) => summarizeRooms(await callOf(context)))
  .get("/rooms/:code", inRoom(handlers.showRoom))
  .get("/rooms/:code/events", inRoom(handlers.openEvents))
  .post("/rooms/:code/join", inRoom(handlers.joinRoom))
  .post("/rooms/:code/setup", inRoom(handlers.configure))
  .post("/rooms/:code/computers", inRoom(handlers.addComputer))
  .post("/rooms/:code/remove", inRoom(handlers.remove))
  .post("/rooms/:code/start", inRoom(handlers.start))
  .post("/rooms/:code/moves", inRoom(handlers.playMove))
  .post("/rooms/:code/hand-over", inRoom(handlers.handOver))
  .post("/rooms/:code/return", inRoom(handlers.takeBack))
  .post("/rooms/:code/leave", inRoom(handlers.leave))
  .post("/rooms/:code/rematch", inRoom(handlers.openRematch))
  .post("/rooms/:code/resign", inRoom(handlers.resign))
  .post("/rooms/:code/readmit", inRoom(handlers.readmit))
  .post("/rooms/:code/pass", inRoom(devices.makePass))
  .post("/rooms/:code/use-pass", inRoom(devices.usePass))
  .post("/rooms/:code/claim", inRoom(devices.claim))
  .post("/rooms/:code/answer", inRoom(devices.answerClaim))
  .post("/rooms/:code/reclaim", inRoom(devices.reclaim))
  .post("/rooms/:code/place", inRoom(devices.findPlace))
  .get("/rooms/:code/push", inRoom(devices.showPushKey))
  .post("/rooms/:code/push", inRoom(devices.subscribe))
  .post("/copy/key", async (context) => keepKey(await callOf(context)))
  .post("/copy/news", async (context) => copies.showNews(await callOf(context)))
  .post("/copy/read", async (context) => copies.readItems(await callOf(context)))
  .post("/copy/write", async (context) =>
    copies.writeItems(await callOf(context, copies.MAX_WRITE_BYTES)),
  )
  .post("/copy/close", async (context) => copies.closeCopy(await callOf(context)))
  .post("/copy/invite", async (context) => copies.invite(await callOf(context)))
  .post("/copy/join", async (context) => copies.join(await callOf(context)))
  .notFound(noSuchRoute)
  .onError(failure);

function noSuchRoute(): Response {
  return failure(new Rejection(404, "no-such-route", "There is no such route."));
}

async function callOf(
  { env, req }: Context<Environment>,
  maxBytes = env.hub.settings.maxBodyBytes,
): Promise<Call> {
  const { hub, peer } = env;
  const request = req.raw;
  hub.sweeper.sweepIfDue();
  hub.pusher.pickUpIfDue();
  const address = clientAddress(request.headers, peer, hub.settings);
  const body = request.method === "POST" ? await readBody(request, maxBytes) : {};
  return { hub, request, address, body };
}

/** Finds the room that the path names, and counts a wrong code against whoever sent it. */
function inRoom(handle: RoomHandler): Handler<Environment> {
  return async (context) => {
    // Hono answers HEAD by dropping the body of a GET, which would leave a stream open and unread.
    if (context.req.method === "HEAD") return noSuchRoute();
    const call = await callOf(context);
    const { hub, address } = call;
    const authorization = context.req.header("authorization");
    const tokenHash = authorization ? hashOf(authorization.replace(/^Bearer +/i, "")) : undefined;
    const code = readCode(context.req.param("code") ?? "");
    const found = code ? await hub.rooms.find(code) : undefined;
    const live = found === "expired" ? undefined : found;
    if (tokenHash && !live?.log.seatFor(tokenHash)) await live?.catchUp();
    // Those who have a seat are not guessing, so a neighbour's guesses never lock them out.
    if (!live?.log.seatFor(tokenHash)) await hub.limits.countGuess(address, live !== undefined);
    if (!live) throw noSuchRoom(found === "expired");
    // The process that was playing for a computer here may have been ended or frozen.
    hub.computers.plan(live);
    return handle({ ...call, live, tokenHash });
  };
}
