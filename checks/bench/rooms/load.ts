import { Agent, type IncomingMessage, type RequestOptions, request } from "node:http";
import { text } from "node:stream/consumers";
import { CATEGORIES, ROLLS_PER_TURN } from "@rattlecup/engine/yahtzee";
import { createParser } from "eventsource-parser";

/** The people in every room. */
export const NAMES: readonly string[] = ["Ann", "Bo", "Cy", "Di"];

const MOVES_PER_TURN = ROLLS_PER_TURN + 1;

/** A site, asked through `node:http`, which takes far less of the machine than `fetch` does. */
export class HttpClient {
  readonly #url: string;
  // Sockets are dropped before the server's five seconds are up, so that none closes under a request.
  readonly #agent = new Agent({ keepAlive: true, timeout: 3000 });

  constructor(url: string) {
    this.#url = url;
  }

  /** Sends a request, and rejects unless it is answered with a 200. */
  open(path: string, options: RequestOptions = {}, body?: string): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const answered = (response: IncomingMessage): void => {
        if (response.statusCode === 200) resolve(response);
        else reject(new Error(`${path} gave ${response.resume().statusCode}.`));
      };
      request(`${this.#url}/api/${path}`, { agent: this.#agent, ...options }, answered)
        .on("error", reject)
        .end(body);
    });
  }

  /** A GET or, with a body, a POST, and its answer. */
  async ask(path: string, body?: object, token = ""): Promise<{ code: string; token: string }> {
    const post = body && { method: "POST", headers: token ? bearer(token) : {} };
    return JSON.parse(await text(await this.open(path, post, JSON.stringify(body))));
  }
}

/** A game of Yahtzee in which everyone rolls three times and fills the boxes in order. */
export class LoadRoom {
  /** How many moves have been sent. */
  at = 0;
  readonly #caller: HttpClient;
  readonly #path: string;
  readonly #tokens: readonly string[];

  private constructor(caller: HttpClient, path: string, tokens: readonly string[]) {
    this.#caller = caller;
    this.#path = path;
    this.#tokens = tokens;
  }

  /** Makes a room, fills it and starts its game. Without jokers, any open box is legal. */
  static async start(caller: HttpClient): Promise<LoadRoom> {
    const [name, ...guests] = NAMES;
    const host = await caller.ask("rooms", { game: "yahtzee", name, setup: { rules: "none" } });
    const path = `rooms/${host.code}`;
    const tokens = [host.token];
    for (const name of guests) tokens.push((await caller.ask(`${path}/join`, { name })).token);
    await caller.ask(`${path}/start`, {}, host.token);
    return new LoadRoom(caller, path, tokens);
  }

  /** Plays the next move. */
  async move(): Promise<void> {
    const at = this.at++;
    const turn = Math.floor(at / MOVES_PER_TURN);
    const move =
      at % MOVES_PER_TURN < ROLLS_PER_TURN
        ? { type: "roll", keep: [] }
        : { type: "score", category: CATEGORIES[Math.floor(turn / NAMES.length)] };
    const token = this.#tokens[turn % NAMES.length];
    await this.#caller.ask(`${this.#path}/moves`, { id: at, at, move }, token);
  }

  /**
   * Follows the room as the apps do, renewing the stream whenever the server ends it. Resolves
   * once connected. `onEntry` is given the number of each entry.
   */
  async follow(seat: number, hooks: FollowHooks, lastId = "0", entries = 0): Promise<void> {
    const headers = { ...bearer(this.#tokens[seat]), "last-event-id": lastId };
    const stream = await this.#caller.open(`${this.#path}/events?presence`, {
      headers,
      agent: false,
    });
    const parser = createParser({
      onEvent({ id, data }) {
        lastId = id ?? lastId;
        if (id && JSON.parse(data).type === "entry") hooks.onEntry(entries++);
      },
    });
    stream.setEncoding("utf8").on("data", (chunk: string) => parser.feed(chunk));
    stream.on("error", hooks.onError);
    stream.on("end", () => void this.follow(seat, hooks, lastId, entries).catch(hooks.onError));
    hooks.open.add(stream.on("close", () => hooks.open.delete(stream)));
  }
}

/** What {@link LoadRoom.follow} reports to. */
export interface FollowHooks {
  readonly open: Set<IncomingMessage>;
  onEntry(entry: number): void;
  onError(error: unknown): void;
}

function bearer(token: string | undefined): { authorization: string } {
  return { authorization: `Bearer ${token}` };
}
