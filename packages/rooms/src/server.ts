import { readCode } from "@rattlecup/protocol";
import { noSuchRoom, Rejection } from "./errors.ts";
import { clientAddress } from "./http/address.ts";
import { failure, json } from "./http/answers.ts";
import { readBody } from "./http/read-body.ts";
import { type Call, createRoom, ROOM_ROUTES, type RoomCall } from "./http/routes.ts";
import { Hub } from "./live/hub.ts";
import { hashOf } from "./play/secrets.ts";
import type { Settings } from "./settings.ts";

const ROOM_PATH = /^\/api\/rooms\/([^/]+)\/?([^/]*)$/;

/** The server for playing by link. It opens its database when it can, and outlives losing it. */
export class RoomServer {
  readonly #hub: Hub;

  constructor(settings: Settings) {
    this.#hub = new Hub(settings);
  }

  /** Answers a request for `/api/health` or under `/api/rooms`. `peer` is its socket's address. */
  handle(request: Request, peer: string): Promise<Response> {
    return this.#route(request, peer).catch(failure);
  }

  /** Ends every stream, so that an HTTP server can finish its requests and stop. */
  drain(): void {
    this.#hub.drain();
  }

  /** Stops altogether. */
  async close(): Promise<void> {
    this.drain();
    await this.#hub.store.close();
  }

  async #route(request: Request, peer: string): Promise<Response> {
    const hub = this.#hub;
    const { method, headers } = request;
    const pathname = new URL(request.url).pathname.replace(/\/$/, "");
    if (pathname === "/api/health") return json({ status: "ok", database: await hub.store.ping() });

    const address = clientAddress(headers, peer, hub.settings.proxies);
    const body = method === "POST" ? await readBody(request, hub.settings.maxBodyBytes) : {};
    const call = { hub, request, address, body };
    if (method === "POST" && pathname === "/api/rooms") return createRoom(call);

    const [, code, rest] = ROOM_PATH.exec(pathname) ?? [];
    const route = ROOM_ROUTES.get(`${method} ${rest}`);
    if (!code || !route) throw new Rejection(404, "no-such-route", "There is no such route.");
    return route(await this.#findRoom(call, code));
  }

  async #findRoom(call: Call, typedCode: string): Promise<RoomCall> {
    const { hub, request, address } = call;
    const authorization = request.headers.get("authorization");
    const tokenHash = authorization ? hashOf(authorization.replace(/^Bearer +/i, "")) : undefined;
    const code = readCode(typedCode);
    const live = code ? await hub.rooms.find(code) : undefined;
    if (tokenHash && !live?.log.seatFor(tokenHash)) await live?.catchUp();
    // Those who have a seat are not guessing, so a neighbour's guesses never lock them out.
    if (!live?.log.seatFor(tokenHash)) await hub.limits.countGuess(address, live !== undefined);
    if (!live) throw noSuchRoom();
    return { ...call, live, tokenHash };
  }
}
