import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { readRoom } from "@rattlecup/client/online";
import { expect, onTestFinished, test } from "vitest";
import { allowedEndpoint, readPushHosts } from "../src/push/hosts.ts";
import { accepted, apiOf, eventually, ROLL, refused } from "./support/api.ts";
import { connect } from "./support/clients.ts";
import { startDeafProxy } from "./support/proxy.ts";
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
  const titles = () => posts.map(({ message }) => message.title);
  return { origin, posts, titles, subscription: { endpoint: `${origin}/bo`, keys } };
}

/** A game in which Bo has subscribed, and Ann is one move from handing him the turn. */
async function gameWith({ origin, subscription }, env = {}) {
  const started = await startServer({ RATTLECUP_PUSH_HOSTS: origin, ...env });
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
  await server.settled();
  accepted(await room.move(1, 2, ROLL));
  await server.settled();
  expect(service.posts.map(({ message }) => message)).toEqual([
    { title: "Your turn against Ann", code: room.code, topic: "turn" },
  ]);
  const { api } = await startServer(env);
  const { key } = accepted(await api.get(`rooms/${room.code}/push`, { token: room.tokens[1] }));
  expect(service.posts[0].headers.authorization).toMatch(RegExp(`^vapid t=.+, k=${key}$`));
});

test("someone who is looking is not told, unless they go away without moving", async () => {
  const service = await startService();
  const { server, room, endTurn } = await gameWith(service);
  const stream = await room.listen({ person: 1 });
  await endTurn();
  await server.settled();
  expect(service.posts).toEqual([]);
  stream.close();
  await server.settled();
  expect(service.titles()).toEqual(["Your turn against Ann"]);
});

test("behind a proxy that passes on no hang-up, a look-in ends and is nobody's presence", async () => {
  const service = await startService();
  const { server, room, endTurn } = await gameWith(service, { RATTLECUP_SERVERLESS: "on" });
  const proxy = await startDeafProxy(server);
  const address = { server: proxy.url, code: room.code };
  const ann = await room.listen({ person: 0, query: "?presence" });
  const { commitment } = await room.get();
  const ticket = { ...address, token: room.tokens[1], seat: 1, commitment };
  const bo = await connect({ ...address, ticket });
  expect(bo.getView()).toMatchObject({ connection: "live", me: { name: "Bo" } });
  bo.setPolling(true);
  await eventually(() => expect(proxy.answered).toBe(1));
  // Only its age can end the stream that Bo had open while he was looking.
  skipAhead(26);
  await eventually(() => expect([proxy.open, ann.isOver]).toEqual([0, true]));
  await server.settled();

  await readRoom(address);
  await readRoom(address, room.tokens[1]);
  const look = await room.through(apiOf(proxy)).listen({ person: 1, query: "?presence&once" });
  await eventually(() => expect([look.isOver, proxy.open]).toEqual([true, 0]));
  expect(look.presence).toEqual({ connected: [], watchers: 0 });
  await endTurn();
  await server.settled();
  expect(service.titles()).toEqual(["Your turn against Ann"]);
});

test("what a restart cut off is sent once, however many processes take it up", async () => {
  const service = await startService();
  const { server, env, room, endTurn } = await gameWith(service);
  await room.listen({ person: 1 });
  await endTurn();
  await server.close();
  skipAhead(26);
  const next = await Promise.all([startServer(env), startServer(env)]);
  await eventually(() => expect(service.posts).not.toEqual([]));
  for (const { server } of next) await server.settled();
  skipAhead(61);
  for (const { server, api } of next) {
    await room.through(api).get();
    await server.settled();
  }
  expect(service.titles()).toEqual(["Your turn against Ann"]);
});

test.each([
  ["again while it holds", false, 2],
  ["no more once its player has moved", true, 1],
])("a refusal is logged safely, and the notification is tried %s", async (_, moves, posts) => {
  const log = watchLog();
  const reason = `{"reason":"Busy"}\n\u001b[2J${"x".repeat(5000)}`;
  const service = await startService((response) =>
    service.posts.length > 1 ? response.writeHead(201).end() : response.writeHead(503).end(reason),
  );
  const { server, env, room, endTurn } = await gameWith(service);
  await endTurn();
  await server.settled();
  expect(log.mock.calls).toEqual([
    [expect.stringMatching(/status 503\. \{"reason":"Busy"\} \[2Jx{100,200}$/)],
  ]);
  if (moves) accepted(await room.move(1, 2, ROLL));
  skipAhead(16);
  const { run } = openDatabase(env);
  await eventually(async () =>
    expect((await run("select due_at from push_subscriptions")).rows).toEqual([{ due_at: null }]),
  );
  expect(service.posts).toHaveLength(posts);
});

test("requests for a seat are told once, and only to those who can answer them", async () => {
  const [bo, ann] = [await startService(), await startService()];
  const hosts = { RATTLECUP_PUSH_HOSTS: `${bo.origin} ${ann.origin}` };
  const { server, room, endTurn } = await gameWith(bo, hosts);
  accepted(await room.post(0, "push", { subscription: ann.subscription }));
  await endTurn();
  const ask = async () => {
    const token = randomBytes(32).toString("hex");
    const { since } = accepted(await room.post(undefined, "claim", { token, seat: 1 }));
    await server.settled();
    return since;
  };
  for (let times = 0; times < 3; times++)
    accepted(await room.post(0, "answer", { claim: await ask(), admit: false }));
  const claim = await ask();
  expect(ann.titles()).toEqual([]);

  skipAhead(61);
  await eventually(() => expect(ann.titles()).toEqual(["Someone is asking to stand in for Bo"]));
  accepted(await room.post(0, "answer", { claim, admit: true }));
  await server.settled();
  expect(bo.titles()).toEqual([
    "Your turn against Ann",
    "Someone is asking for your seat",
    "Ann let someone stand in for you",
  ]);
});

test.each([
  ["https://dice.example.org:8443", "https://dice.example.org"],
  ["https://5dice.example.org", "https://5dice.example.org"],
  ["https://localhost", "mailto:nobody@example.com"],
  ["https://dice.local:8443", "mailto:nobody@example.com"],
  ["https://192.0.2.1", "mailto:nobody@example.com"],
])("a site at %s signs as %s", async (origin, subject) => {
  const { subscription, ...service } = await startService();
  const { server, api, room, endTurn } = await gameWith({ ...service, subscription });
  const asBo = { token: room.tokens[1], headers: { origin } };
  accepted(await api.post(`rooms/${room.code}/push`, { subscription }, asBo));
  await endTurn();
  await server.settled();
  const claims = service.posts[0].headers.authorization.split(".")[1];
  expect(JSON.parse(Buffer.from(claims, "base64url")).sub).toBe(subject);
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
  expect(readPushHosts().map(({ host }) => host)).toContain("jmt17.google.com");
  expect(readPushHosts("off")).toEqual([]);
  expect(() => readPushHosts("*")).toThrow("RATTLECUP_PUSH_HOSTS");
});
