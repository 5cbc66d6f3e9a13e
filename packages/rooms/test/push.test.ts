import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { allowedEndpoint, readPushHosts } from "../src/push/hosts.ts";
import { accepted, eventually, ROLL, refused } from "./support/api.ts";
import { openDatabase, skipAhead, startServer, watchLog } from "./support/server.ts";

const CHANCE = { type: "score", category: "chance" };

/** A push service on loopback, and a browser that has subscribed there. */
async function startService(answer = (response) => response.writeHead(201).end()) {
  const [browser, secret] = [createECDH("prime256v1"), randomBytes(16)];
  const publicKey = browser.generateKeys();
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ headers: request.headers, message: decrypt(await buffer(request)) });
    answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  /** As RFC 8291 lays down. */
  function decrypt(body) {
    const [salt, senderKey, sealed] = [
      body.subarray(0, 16),
      body.subarray(21, 86),
      body.subarray(86),
    ];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, senderKey]);
    const shared = Buffer.from(
      hkdfSync("sha256", browser.computeSecret(senderKey), secret, info, 32),
    );
    const derive = (what, length) =>
      Buffer.from(hkdfSync("sha256", shared, salt, `Content-Encoding: ${what}\0`, length));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    cipher.setAuthTag(sealed.subarray(-16));
    return JSON.parse(
      Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()])
        .subarray(0, -1)
        .toString(),
    );
  }
  const origin = `http://127.0.0.1:${server.address().port}`;
  const keys = { p256dh: publicKey.toString("base64url"), auth: secret.toString("base64url") };
  return { origin, posts, subscription: { endpoint: `${origin}/bo`, keys } };
}

/** A game in which Bo has subscribed, and Ann is one move from handing him the turn. */
async function gameWith({ origin, subscription }) {
  const started = await startServer({ RATTLECUP_PUSH_HOSTS: origin });
  const room = await started.api.game();
  accepted(await room.post(1, "push", { subscription }));
  accepted(await room.move(0, 0, ROLL));
  const endTurn = async () => accepted(await room.move(0, 1, CHANCE));
  return { ...started, room, endTurn };
}

test("someone who isn't looking is told once that it is their turn, with keys that the site keeps", async () => {
  const service = await startService();
  const { server, env, room, endTurn } = await gameWith(service);
  await endTurn();
  accepted(await room.move(1, 2, ROLL));
  await server.settled();
  expect(service.posts.map(({ message }) => message)).toEqual([
    { title: "Your turn against Ann", code: room.code },
  ]);
  const { api } = await startServer(env);
  const { key } = accepted(await api.get(`rooms/${room.code}/push`, { token: room.tokens[1] }));
  expect(service.posts[0].headers.authorization).toMatch(RegExp(`^vapid t=.+, k=${key}$`));
});

test("someone who is looking is not told, unless they go away without moving", async () => {
  const service = await startService();
  const { server, room, endTurn } = await gameWith(service);
  const stream = await room.listen({ person: 1 });
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  await endTurn();
  await server.settled();
  expect(service.posts).toEqual([]);
  const watcher = await room.listen({ query: "?presence" });
  stream.close();
  skipAhead(20);
  await eventually(() => expect(watcher.presence?.connected).toEqual([]));
  const [lookAgain] = timers.mock.calls.find(([, delay]) => delay === 20_000);
  lookAgain();
  await server.settled();
  expect(service.posts).toHaveLength(1);
});

test("a service that never answers delays no move", async () => {
  watchLog();
  const service = await startService(() => {});
  const { room, endTurn } = await gameWith(service);
  await endTurn();
  await eventually(() => expect(service.posts).toHaveLength(1));
  expect((await room.playOn()).status).toBe("finished");
});

test.each([
  [410, 0],
  [404, 0],
  [500, 1],
])("after status %i, %i subscriptions are left", async (status, left) => {
  watchLog();
  const service = await startService((response) => response.writeHead(status).end());
  const { server, env, endTurn } = await gameWith(service);
  await endTurn();
  await server.settled();
  expect((await openDatabase(env).run("select * from push_subscriptions")).rows).toHaveLength(left);
});

test("nothing is posted to a host that is not on the list, even by way of a redirection", async () => {
  const log = watchLog();
  const unlisted = await startService();
  const service = await startService((response) =>
    response.writeHead(307, { location: unlisted.origin }).end(),
  );
  const { server, room, endTurn } = await gameWith(service);
  const { keys } = service.subscription;
  for (const endpoint of [
    unlisted.origin,
    `${service.origin}@${unlisted.origin.slice(7)}`,
    "nonsense",
  ]) {
    expect(refused(await room.post(0, "push", { subscription: { endpoint, keys } }))).toBe(
      "422 push-host",
    );
  }
  await endTurn();
  await server.settled();
  expect([service.posts.length, unlisted.posts.length]).toEqual([1, 0]);
  expect(log).toHaveBeenCalledWith(expect.stringContaining("status 307"));

  const usual = await (await startServer()).api.game();
  expect(refused(await usual.post(0, "push", { subscription: service.subscription }))).toBe(
    "422 push-host",
  );
});

test("a device that has unsubscribed is told nothing, and only a seat can subscribe", async () => {
  const service = await startService();
  const { server, room, endTurn } = await gameWith(service);
  expect(refused(await room.post(undefined, "push", { subscription: service.subscription }))).toBe(
    "401 no-such-token",
  );
  expect(refused(await room.post(1, "push", { subscription: { endpoint: service.origin } }))).toBe(
    "400 malformed",
  );
  accepted(await room.post(1, "push", { subscription: null }));
  await endTurn();
  await server.settled();
  expect(service.posts).toEqual([]);
});

test("a star on the list stands for whole labels, on the usual port", () => {
  const hosts = readPushHosts("*.push.localhost, localhost:8443");
  const isAllowed = (endpoint) => allowedEndpoint(endpoint, hosts) !== undefined;
  expect(["https://a.push.localhost/1", "https://localhost:8443/1"].filter(isAllowed)).toHaveLength(
    2,
  );
  const others = [
    "https://apush.localhost",
    "https://a.push.localhost.localhost",
    "https://a.push.localhost:8443",
    "http://a.push.localhost",
    "https://localhost",
  ];
  expect(others.filter(isAllowed)).toEqual([]);
  expect(readPushHosts("off")).toEqual([]);
  expect(() => readPushHosts("*")).toThrow("RATTLECUP_PUSH_HOSTS");
});
