import { describeRejections } from "@rattlecup/client/games/night";
import { createRoom, RoomClient, RoomMatch } from "@rattlecup/client/online";
import { expect, onTestFinished, vi } from "vitest";
import { eventually, simpleMove } from "./api.ts";
import { HOME, newRequest, startServer } from "./server.ts";

export const SITE = "http://localhost";

/** A server that `fetch` reaches through `network.carry`, which a test can replace. */
export async function startNetwork(env = {}) {
  const started = await startServer(env);
  const network = {
    ...started,
    deliver: (request: Request) => network.server.handle(request, HOME),
    carry: (request: Request) => network.deliver(request),
  };
  vi.stubGlobal("fetch", (url, init) => network.carry(newRequest(url, init)));
  onTestFinished(() => vi.unstubAllGlobals());
  return network;
}

/** A connected client, with what it has remembered. */
export async function connect(options) {
  const memory = { ticket: options.ticket };
  const remember = (ticket) => {
    memory.ticket = ticket;
  };
  const client = new RoomClient({ server: SITE, code: options.ticket?.code, remember, ...options });
  const stop = client.connect();
  onTestFinished(stop);
  await eventually(() => expect(client.getView().connection).not.toBe("connecting"));
  return Object.assign(client, { memory, stop });
}

/** Ann's and Bo's clients in a game that has just started. */
export async function startPair(game = "yahtzee", options = {}) {
  const ticket = await createRoom(options.server ?? SITE, { game, name: "Ann" });
  const ann = await connect({ ticket, ...options });
  const bo = await connect(ann.address);
  expect(await bo.join("Bo")).toBe(true);
  expect(await ann.start()).toBe(true);
  await eventually(() => expect(bo.getView().room.game).toBeDefined());
  return [ann, bo];
}

/** The running match of a client whose game has started. */
export function matchOf(client, options?) {
  const isNight = client.getView().room?.kind === "night";
  const match = new RoomMatch(client, { ...(isNight && { describeRejections }), ...options });
  onTestFinished(match.start());
  return match;
}

/** Has a client move whenever it is its turn. */
export function playOwnTurns(client) {
  const match = matchOf(client);
  const move = () => match.getView().canAct && match.play(simpleMove(match.getView().game));
  match.subscribe(move);
  move();
}

/** Has each client play its own turns, and waits until the game is over for all of them. */
export async function playOut(...clients) {
  for (const client of clients) playOwnTurns(client);
  await eventually(() => {
    for (const client of clients) expect(client.getView().room.game.isOver).toBe(true);
  });
}
