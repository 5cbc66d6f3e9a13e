import { restoreGame } from "@rattlecup/engine";
import { createParser } from "eventsource-parser";
import { expect, onTestFinished, vi } from "vitest";

type Send = (path: string, init: RequestInit) => Promise<Response>;
type Options = { token?: string; headers?: Record<string, string> };

export const ROLL = { type: "roll", keep: [] };

/** Waits for an assertion to hold, however busy the machine is. */
export const eventually = <Value>(check: () => Value) =>
  vi.waitFor(check, { timeout: 40_000, interval: 20 });

/** The routes as a script sees them. */
export class Api {
  readonly send: Send;

  constructor(send: Send) {
    this.send = send;
  }

  async call(path: string, init: RequestInit, { token, headers }: Options = {}) {
    const all = { ...headers, ...(token && { authorization: `Bearer ${token}` }) };
    const response = await this.send(`/api/${path}`, { ...init, headers: all });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  get(path: string, options?: Options) {
    return this.call(path, {}, options);
  }

  post(path: string, body?: unknown, options?: Options) {
    return this.call(path, { method: "POST", body: JSON.stringify(body) }, options);
  }

  /** A lobby with these people in it. */
  async lobby(names = ["Ann", "Bo"], game = "yahtzee", setup?: object) {
    const { code, token } = accepted(await this.post("rooms", { game, name: names[0], setup }));
    const room = new TestRoom(this, code, [token]);
    for (const name of names.slice(1)) await room.join(name);
    return room;
  }

  /** A game that has just started. */
  async game(...lobby: Parameters<Api["lobby"]>) {
    const room = await this.lobby(...lobby);
    accepted(await room.post(0, "start"));
    return room;
  }
}

/** One room, with the tokens of its people in the order joined. */
export class TestRoom {
  readonly api: Api;
  readonly code: string;
  readonly tokens: string[];

  constructor(api: Api, code: string, tokens: string[]) {
    this.api = api;
    this.code = code;
    this.tokens = tokens;
  }

  /** The same room through another server. */
  through(api: Api) {
    return new TestRoom(api, this.code, this.tokens);
  }

  async get() {
    return accepted(await this.api.get(`rooms/${this.code}`));
  }

  post(person: number | undefined, route: string, body?: unknown) {
    return this.api.post(`rooms/${this.code}/${route}`, body, { token: this.tokens[person ?? -1] });
  }

  async join(name: string) {
    const seat = accepted(await this.post(undefined, "join", { name, nonce: `from ${name}` }));
    this.tokens.push(seat.token);
    return seat;
  }

  move(person: number, at: number, move: unknown, id: unknown = crypto.randomUUID()) {
    return this.post(person, "moves", { id, at, move });
  }

  /** Plays everyone's moves, up to the end or to that many entries. */
  async playOn(until = Infinity) {
    let game = restoreGame((await this.get()).record);
    while (!game.isOver && game.length < until) {
      const answer = await this.move(game.state.player, game.length, simpleMove(game));
      game = game.append(accepted(answer).entries[0]).game;
    }
    return this.get();
  }

  /** Opens a stream, whose messages gather in the result until the test ends. */
  async listen({ person = -1, after = "", query = "" } = {}) {
    const token = this.tokens[person];
    const closing = new AbortController();
    onTestFinished(() => closing.abort());
    const response = await this.api.send(`/api/rooms/${this.code}/events${query}`, {
      headers: { "last-event-id": after, ...(token && { authorization: `Bearer ${token}` }) },
      signal: closing.signal,
    });
    const heard = { response, text: "", events: [], presence: undefined, isOver: false };
    const parser = createParser({
      onEvent({ event, id, data }) {
        if (event === "presence") heard.presence = JSON.parse(data);
        else heard.events.push({ id: Number(id), ...JSON.parse(data) });
      },
    });
    const write = (text: string) => {
      heard.text += text;
      parser.feed(text);
    };
    const finish = () => Object.assign(heard, { isOver: true });
    response.body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .then(finish, finish);
    return Object.assign(heard, { close: () => closing.abort() });
  }
}

/** One roll and then the last legal box, or in Bunco the only move there is. */
export function simpleMove(game) {
  return game.legalMoves().at(-1);
}

/** The body of an answer that has to be a 200. */
export function accepted({ status, body }) {
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

/** An error's status and code, after checking that it comes with a sentence. */
export function refused({ status, body }) {
  expect(body.error?.message).toMatch(/^\S.*\.$/);
  return `${status} ${body.error.code}`;
}

/** The routes of a running site. */
export function apiOf({ url }: { url: string }) {
  return new Api((path, init) => fetch(url + path, init));
}
