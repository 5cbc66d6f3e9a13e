import { once } from "node:events";
import { createServer, request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { accepted, apiOf, eventually, refused } from "../../../packages/rooms/test/support/api.ts";
import { DATABASES, siteForTest, useDatabases } from "./support.ts";

// The guards are tried one by one in packages/rooms. These are the ones that depend on real HTTP.
const databases = useDatabases();
const NEW_ROOM = JSON.stringify({ game: "bunco", name: "Ann" });

/** The statuses of three new rooms from one loopback address, each claiming another origin. */
async function threeRooms(url, localAddress) {
  const statuses = [];
  for (const claim of ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.4"]) {
    const options = { method: "POST", localAddress, headers: { "x-forwarded-for": claim } };
    const [answer] = await once(request(`${url}/api/rooms`, options).end(NEW_ROOM), "response");
    statuses.push(answer.resume().statusCode);
  }
  return statuses;
}

/** A proxy that adds its client's address to X-Forwarded-For, as real ones do. */
async function proxyFor(site) {
  const proxy = createServer((asked, answer) => {
    const forwarded = `${asked.headers["x-forwarded-for"]}, ${asked.socket.remoteAddress}`;
    const headers = { ...asked.headers, "x-forwarded-for": forwarded };
    const relay = (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    asked.pipe(request(site.url + asked.url, { method: asked.method, headers }, relay));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}

test.each([
  [0, "server"],
  [1, "server"],
  [1, "route handler"],
])("with %i proxies, limits go by an address that can't be forged: %s", async (hops, mount) => {
  const site = await siteForTest(
    {
      RATTLECUP_MAX_ROOMS_PER_HOUR: "2",
      RATTLECUP_PROXIES: String(hops),
    },
    mount,
  );
  const url = hops > 0 ? await proxyFor(site) : site.url;
  expect(await threeRooms(url, "127.0.0.2")).toEqual([200, 200, 429]);
  expect(await threeRooms(url, "127.0.0.3")).toEqual([200, 200, 429]);
});

test("a route handler with no proxy counts everyone as one, whatever they claim", async () => {
  const site = await siteForTest({ RATTLECUP_MAX_ROOMS_PER_HOUR: "2" }, "route handler");
  expect(await threeRooms(site.url, "127.0.0.2")).toEqual([200, 200, 429]);
  expect(await threeRooms(site.url, "127.0.0.3")).toEqual([429, 429, 429]);
});

test.each([...DATABASES.map((kind) => [kind, "server"]), ["sqlite", "route handler"]])(
  "bodies, codes and streams are guarded over HTTP: %s, %s",
  async (kind, mount) => {
    const site = await siteForTest(
      { ...(await databases.empty(kind)), RATTLECUP_MAX_STREAMS: "1" },
      mount,
    );
    const api = apiOf(site);
    const huge = new Blob([" ".repeat(2_000_000), NEW_ROOM]);
    for (const body of [huge, huge.stream()]) {
      const answer = await api.call("rooms", { method: "POST", body, duplex: "half" });
      expect(refused(answer)).toBe("413 too-large");
    }
    for (const code of [
      "BBBBBB",
      "nope",
      "%00",
      "%F0%9F%8E%B2",
      "'%20or%201=1",
      "B".repeat(5000),
    ]) {
      expect(refused(await api.get(`rooms/${code}`))).toBe("404 no-such-room");
    }

    const room = await api.lobby();
    expect((await api.send(`/api/rooms/${room.code}/events`, { method: "HEAD" })).status).toBe(404);
    const first = await room.listen();
    expect(first.response.status).toBe(200);
    expect(first.response.headers.get("content-encoding")).toBeNull();
    expect((await room.listen()).response.status).toBe(429);
    expect((await api.get("health")).headers.get("content-encoding")).toBeNull();
    accepted(await room.post(0, "start"));
    await eventually(() => expect(first.events.at(-1)?.type).toBe("started"));
    first.close();
    await eventually(async () => expect((await room.listen()).response.status).toBe(200));
  },
);

test("a room's answers are marked as data, however its path is spelt", async () => {
  const site = await siteForTest({});
  for (const path of ["rooms", "rooms/", "rooms?from=link"]) {
    const { status, headers } = await fetch(`${site.url}/api/${path}`, {
      method: "POST",
      body: NEW_ROOM,
    });
    expect(status).toBe(200);
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'/);
  }
});

test("a client that offers HTTP/2, or names no host, gets an ordinary answer", async () => {
  const site = await siteForTest({});
  // Next starts to listen for upgrades when it serves its first page.
  await (await fetch(site.url)).text();
  const ask = async (options) => {
    const asking = request(`${site.url}/api/rooms`, { method: "POST", ...options });
    const [answer] = await once(asking.end(NEW_ROOM), "response");
    return json(answer);
  };
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  expect(await ask({ headers })).toMatchObject({ seat: 0 });
  expect(await ask({ setHost: false, headers: { host: "" } })).toMatchObject({ seat: 0 });
  expect(await ask({ headers: { host: "no such" } })).toMatchObject({
    error: { code: "malformed" },
  });
});

test("a bad setting is named, and takes down only the rooms", async () => {
  const site = await siteForTest({ RATTLECUP_PROXIES: "yes" });
  expect(site.output).toContain("RATTLECUP_PROXIES must be a whole number");
  expect(refused(await apiOf(site).get("health"))).toBe("503 unavailable");
  expect((await fetch(site.url)).status).toBe(200);
});
