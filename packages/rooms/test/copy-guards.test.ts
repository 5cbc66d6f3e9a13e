import { problemsOf } from "@rattlecup/client/sync";
import { expect, test } from "vitest";
import { accepted, eventually, refused } from "./support/api.ts";
import { startNetwork } from "./support/clients.ts";
import { joinedDevices } from "./support/copies.ts";
import { ELSEWHERE, openDatabase, skipAhead, startServer } from "./support/server.ts";

const KEY = "a".repeat(64);
const DAY = 86_400;
const JSON_TYPE = { "content-type": "application/json" };

/** Writes boxes of these lengths to the copy with a token, and gives the answer. */
async function write(api, lengths, token = KEY) {
  let news = { hasMore: true };
  while (news.hasMore)
    news = accepted(await api.post("copy/news", { cursor: news.cursor }, { token }));
  const items = lengths.map((length, n) => ({
    name: String(n).repeat(32),
    box: "x".repeat(length),
  }));
  return api.post("copy/write", { cursor: news.cursor, items }, { token });
}

test("the key goes into a cookie that scripts, other sites and other routes never get", async () => {
  const { api } = await startServer();
  const keep = (body, more) => api.post("copy/key", body, { headers: { ...JSON_TYPE, ...more } });
  const cookie = `rattlecup-key=${KEY}; Max-Age=34560000; Path=/api/copy/key; HttpOnly`;
  expect((await keep({ key: KEY })).headers.get("set-cookie")).toBe(`${cookie}; SameSite=Strict`);
  const later = await keep({}, { cookie: `rattlecup-key=${KEY}`, origin: "https://example.com" });
  expect(later.body).toEqual({ key: KEY });
  expect(later.headers.get("set-cookie")).toBe(`${cookie}; Secure; SameSite=Strict`);
  expect((await keep({}, { cookie: "rattlecup-key=off" })).body).toEqual({ key: "off" });
  expect((await keep({}, { cookie: "rattlecup-key=<b>" })).body).toEqual({});
  expect(refused(await keep({ key: KEY }, { "content-type": "text/plain" }))).toBe("400 malformed");
});

test("a write needs a token and the latest cursor, and an item has a limit", async () => {
  const { api } = await startServer();
  expect(refused(await api.post("copy/news", {}))).toBe("401 no-such-token");
  const { cursor } = accepted(await api.post("copy/news", {}, { token: KEY }));
  const body = { cursor, items: [{ name: "1".repeat(32), box: "x" }] };
  const answers = await Promise.all([1, 2].map(() => api.post("copy/write", body, { token: KEY })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(refused(await write(api, [1_000_001]))).toBe("400 malformed");
  expect(refused(await write(api, [1e6, 1e6]))).toBe("413 too-large");
});

test("a full copy takes nothing larger, but still takes what makes room", async () => {
  const { api } = await startServer({ RATTLECUP_MAX_COPY_MB: 1 });
  await write(api, [600_000]);
  expect(accepted(await write(api, [590_000, 410_000, 10]))).toMatchObject({
    refused: ["1".repeat(32)],
    reason: "Your copy has reached its limit of 1 MB. Delete some old games.",
  });
  expect(accepted(await write(api, [10, 600_000])).refused).toEqual([]);
  expect(accepted(await write(api, [450_000])).refused).toEqual([]);
  expect(accepted(await write(api, [550_000])).refused).toHaveLength(1);
});

test("an address that has stored too much is refused, and others are not", async () => {
  const { api, from } = await startServer({ RATTLECUP_MAX_MB_PER_DAY: 1 });
  accepted(await write(api, [900_000]));
  expect(accepted(await write(api, [900_000, 1])).reason).toContain(
    "Your network has stored too much",
  );
  expect(accepted(await write(from(ELSEWHERE), [900_000, 1])).refused).toEqual([]);
});

test("items that are there can grow a little longer, but not into the space kept for rooms", async () => {
  const { api } = await startServer({ RATTLECUP_MAX_MB_PER_DAY: 1 });
  accepted(await write(api, [810_000]));
  expect(accepted(await write(api, [860_000])).refused).toEqual([]);
  expect(accepted(await write(api, [860_001])).refused).toHaveLength(1);
});

test("on a full server the player is told, rooms go on, and the game is sent once there is space", async () => {
  const { api } = await startNetwork({ RATTLECUP_MAX_STORED_MB: 1 });
  const [phone] = await joinedDevices(1);
  await phone.copy.sync();
  await write(api, [850_000]);
  await phone.start("g");
  expect(problemsOf(await phone.copy.sync())).toEqual([
    "The server is full.",
    "What could not be sent is still on this device.",
  ]);
  await api.lobby();
  await api.post("copy/close", {}, { token: KEY });
  skipAhead(601);
  expect((await phone.copy.sync()).sent).toEqual(new Set(["game_g"]));
});

test("a copy that nobody touches for 400 days is deleted", async () => {
  const { api, env } = await startServer();
  const { db } = openDatabase(env);
  const copies = () => db.selectFrom("copies").select("expired_at").execute();
  const used = "b".repeat(64);
  for (const token of [KEY, used]) await write(api, [10], token);
  skipAhead(200 * DAY);
  await write(api, [10], used);
  skipAhead(193.5 * DAY);
  await write(api, [10], used);
  await eventually(async () =>
    expect((await copies()).filter((it) => it.expired_at)).toHaveLength(1),
  );
  skipAhead(7.1 * DAY);
  await write(api, [10], used);
  await eventually(async () => expect(await copies()).toEqual([{ expired_at: null }]));
  expect(await db.selectFrom("copy_items").select("name").execute()).toHaveLength(1);
});
