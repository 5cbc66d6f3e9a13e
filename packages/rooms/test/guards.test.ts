import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { accepted, eventually, ROLL, refused } from "./support/api.ts";
import { openDatabase, startServer } from "./support/server.ts";

describe("what is secret", () => {
  test("a token is stored only as a hash, shown to nobody and good for one room", async () => {
    const { api, env } = await startServer();
    const [room, other] = [await api.game(), await api.game()];
    const stream = await room.listen({ person: 1, query: "?presence" });
    const shown = await room.playOn(3);
    await eventually(() => expect(stream.events).toHaveLength(7));
    const { run } = openDatabase(env);
    const { rows } = await run("select * from events");
    const hashes = rows.flatMap(({ token_hash }) => token_hash ?? []);
    expect(hashes).toHaveLength(4);
    const seen = stream.text + JSON.stringify(shown);
    for (const token of room.tokens) expect(seen + JSON.stringify(rows)).not.toContain(token);
    for (const hash of hashes) expect(seen).not.toContain(hash);
    for (const token of [...hashes, ...other.tokens]) {
      const answer = await api.post(`rooms/${room.code}/leave`, {}, { token });
      expect(refused(answer)).toBe("401 no-such-token");
    }
  });

  test("the secret appears nowhere before the last move", async () => {
    const room = await (await startServer()).api.game(["Ann"]);
    const stream = await room.listen();
    const shown = [await room.playOn(24), await room.move(0, 24, ROLL), await room.get()];
    for (const route of ["rematch", "start", "leave", "return"])
      shown.push(await room.post(0, route));
    await eventually(() => expect(stream.events).toHaveLength(30));
    const before = stream.text + JSON.stringify(shown);
    const { secret } = (await room.playOn()).record.dice;
    expect(before).not.toContain(secret);
    await eventually(() => expect(stream.events.at(-1).secret).toBe(secret));
  });

  test("nobody chooses the dice or the seat that moves", async () => {
    const { api } = await startServer();
    const room = await api.game();
    const faces = [7, 7, 7, 7, 7];
    expect(refused(await room.move(0, 0, { ...ROLL, faces }))).toBe("400 malformed-move");
    const body = { id: "a", at: 0, move: ROLL, faces, seat: 0, player: 0 };
    expect(refused(await room.post(1, "moves", body))).toBe("403 not-your-turn");
    expect(accepted(await room.post(0, "moves", body)).entries[0].faces).not.toContain(7);
    const seeded = { game: "yahtzee", name: "Ann", setup: { seed: "x" } };
    expect(refused(await api.post("rooms", seeded))).toBe("400 malformed");
  });
});

describe("bodies", () => {
  test.each([
    ["{", "The body is not valid JSON."],
    ["[]", "The body must be a JSON object."],
    [`${"[".repeat(30_000)}${"]".repeat(30_000)}`, "The body must be a JSON object."],
    [new Uint8Array([0xff]), "The body is not in UTF-8."],
    ['{"game":"bunco"}', 'The field "name" is missing.'],
    ['{"game":"chess","name":"A"}', "The game must be one of yahtzee, bunco, night."],
    ['{"game":"bunco","name":" "}', "A name can't be empty."],
    ['{"game":"bunco","name":"\\u001b[2J"}', 'The name "�[2J" has a control character in it.'],
    ['{"game":"bunco","name":"Annabel"}', "A name has up to 6 characters."],
    ['{"game":"night","name":"A"}', 'The field "players" is missing.'],
  ])("case %# is refused with its cause", async (body, message) => {
    const { api } = await startServer({ RATTLECUP_MAX_NAME_LENGTH: 6 });
    const answer = await api.call("rooms", { method: "POST", body });
    expect([answer.status, answer.body.error.message]).toEqual([400, message]);
  });

  test("text stays text, whatever is in it", async () => {
    const { api, env } = await startServer();
    const name = `'); drop table rooms; <b>"🎲`;
    const room = await api.lobby([name]);
    const nonce = "\0\ud800\n\nid: 9\n";
    accepted(await room.post(0, "start", { nonce }));
    accepted(await room.move(0, 0, ROLL, nonce));
    const reread = room.through((await startServer(env)).api);
    const stream = await reread.listen();
    await eventually(() =>
      expect(stream.events).toMatchObject([{}, { name }, { nonce }, { id: 4 }]),
    );
    expect(accepted(await reread.move(0, 0, ROLL, nonce)).at).toBe(1);
  });

  test("a body may fill the limit, and an endless one is refused and then cut off", async () => {
    const { api } = await startServer({ RATTLECUP_MAX_BODY_BYTES: 1000 });
    const send = (body) => api.call("rooms", { method: "POST", body, duplex: "half" });
    const room = JSON.stringify({ game: "bunco", name: "Ann" });
    accepted(await send(room.padEnd(1000)));
    expect(refused(await send(room.padEnd(1001)))).toBe("413 too-large");
    const endless = { pull: (out) => out.enqueue(new Uint8Array(65_536)), cancel: vi.fn() };
    expect(refused(await send(new ReadableStream(endless)))).toBe("413 too-large");
    await eventually(() => expect(endless.cancel).toHaveBeenCalled());
  });

  test("no generated body gives a server error, or leaves a room unreadable", async () => {
    const { api, env } = await startServer({ RATTLECUP_MAX_GUESSES_PER_MINUTE: 100_000 });
    const players = ["Ann", "Bo", "Cy", "Di"];
    const night = await api.game(players, "night", { players });
    accepted(await night.move(0, 0, { type: "seat", set: 1, round: 1 }));
    const rooms = [await api.lobby(), await api.game(), await api.game(players, "bunco"), night];

    const junk = fc.oneof(fc.jsonValue({ stringUnit: "binary", maxDepth: 2 }), fc.nat(6));
    const mostly = (good) => fc.oneof({ arbitrary: good, weight: 5 }, junk);
    const word = (words) => mostly(fc.constantFrom(...words.split(" ")));
    const some = (fields, requiredKeys = []) => mostly(fc.record(fields, { requiredKeys }));
    const type = word("roll score call report correct seat give-die bell arrive leave undo");
    const one = mostly(fc.constant(1));
    const move = fc.oneof(
      fc.constantFrom(ROLL, { type: "roll" }, { type: "bell" }),
      some({ type, keep: mostly(fc.array(junk)), category: word("chance __proto__") }, ["type"]),
      mostly(fc.record({ type, set: one, round: one, table: one, winner: one, buncos: junk })),
      some({ type, name: junk, player: junk }, ["type"]),
    );
    const fields = {
      id: mostly(fc.uuid()),
      at: mostly(fc.nat(1)),
      move,
      name: mostly(fc.string()),
    };
    const setup = some({ rules: word("free constructor"), players: junk, sets: junk });
    const more = {
      game: word("yahtzee night"),
      setup,
      seat: junk.filter((seat) => seat !== 0),
      level: word("easy"),
      pace: word("days"),
      version: junk,
      token: mostly(fc.constantFrom("a".repeat(64), "b".repeat(64), rooms[1].tokens[1])),
      pass: mostly(fc.string()),
      claim: mostly(fc.nat(12)),
      admit: mostly(fc.boolean()),
      subscription: some({ endpoint: word("http://127.0.0.1:1 :"), keys: junk }),
      seats: mostly(fc.array(some({ code: word(rooms[1].code), token: word("a".repeat(64)) }))),
    };
    const body = some({ ...fields, ...more, nonce: mostly(fc.string()) }, Object.keys(fields));
    const routes = "moves moves moves join setup computers remove start hand-over rematch new";
    const deviceRoutes = "readmit pass use-pass claim answer reclaim place push mine";
    const route = fc.constantFrom(...`${routes} ${deviceRoutes}`.split(" "));

    const statuses = new Set();
    const attempt = async (room, route, body) => {
      const outside = { new: "rooms", mine: "rooms/mine" }[route];
      const answer = await (outside ? api.post(outside, body) : room.post(0, route, body));
      statuses.add(answer.status);
      if (answer.status !== 200) expect(refused(answer)).toMatch(/^4/);
    };
    const property = fc.asyncProperty(
      fc.nat(3).map((index) => rooms[index]),
      route,
      body,
      attempt,
    );
    await fc.assert(property, { seed: 6, numRuns: 2500 });
    expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 409, 422]));
    const reader = (await startServer(env)).api;
    for (const room of rooms) await room.through(reader).get();
  });
});
