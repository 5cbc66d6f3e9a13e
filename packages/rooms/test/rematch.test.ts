import { randomHex } from "@rattlecup/protocol";
import { expect, test } from "vitest";
import { accepted, refused, TestRoom } from "./support/api.ts";
import { startServer } from "./support/server.ts";

/** Ends a game, and gives its rematch with a way to join that as one of the old room's tokens. */
async function rematchOf(room) {
  accepted(await room.post(0, "start"));
  const { seats } = await room.get();
  for (const { seat } of seats.slice(1)) accepted(await room.post(seat, "resign"));
  const next = new TestRoom(room.api, accepted(await room.post(0, "rematch")).rematch, []);
  const join = async (name, person?) => {
    const options = { token: room.tokens[person] };
    const answer = await room.api.post(`rooms/${next.code}/join`, { name }, options);
    if (answer.status === 200) next.tokens.push(answer.body.token);
    return answer;
  };
  return { next, join };
}

test("a rematch keeps each seat for the devices that held it, and one of them hosts", async () => {
  const room = await (await startServer()).api.lobby(["Dee", "Bo"]);
  const { pass } = accepted(await room.post(1, "pass"));
  room.tokens.push(randomHex());
  accepted(await room.post(undefined, "use-pass", { pass, token: room.tokens[2] }));
  const { next, join } = await rematchOf(room);

  expect(refused(await join("bo"))).toBe("403 not-yours");
  expect(refused(await join("Eve"))).toBe("403 locked");
  expect(accepted(await join("Dee", 1)).seat, "Bo's token gets Bo's seat").toBe(0);
  expect(accepted(await join("Bo", 2)).seat, "and so does his other device").toBe(0);
  accepted(await next.post(0, "reclaim"));
  expect(refused(await join("Bo", 2)), "but only once").toBe("422 name-taken");
  expect(refused(await join("Dee"))).toBe("403 not-yours");
  accepted(await join("Eve"));
  accepted(await join("Dee", 0));
  expect(await next.get()).toMatchObject({
    host: 0,
    seats: [{ name: "Bo" }, { name: "Eve" }, { name: "Dee" }],
  });
});

test("a seat that is renamed in a rematch stays with its own devices", async () => {
  const room = await (await startServer()).api.lobby(["Dee", "Bo", "Eve"]);
  const { pass } = accepted(await room.post(0, "pass"));
  room.tokens.push(randomHex());
  accepted(await room.post(undefined, "use-pass", { pass, token: room.tokens[3] }));
  const { next, join } = await rematchOf(room);
  accepted(await join("Dee", 0));
  accepted(await next.post(0, "start"));
  accepted(await next.move(0, 0, { type: "rename", player: 0, name: "Eve" }));
  expect(refused(await join("Eve", 2))).toBe("422 no-seat");
  expect(accepted(await join("Dee", 3)).seat).toBe(0);
});

test("someone who was removed stays out of the rematch, under any name, until the host opens it", async () => {
  const room = await (await startServer()).api.lobby(["Dee", "Bo", "Eve"]);
  accepted(await room.post(0, "remove", { seat: 2 }));
  const { next, join } = await rematchOf(room);
  accepted(await join("Dee", 0));
  expect([await join("Eve", 2), await join("Evie")].map(refused)).toEqual(
    Array(2).fill("403 locked"),
  );
  accepted(await join("Bo", 1));
  accepted(await next.post(0, "setup", { isLocked: false }));
  accepted(await join("Eve"));
});

test("only the host locks a lobby, and then only newcomers are kept out", async () => {
  const room = await (await startServer()).api.lobby();
  expect(refused(await room.post(1, "setup", { isLocked: true }))).toBe("403 not-yours");
  expect(accepted(await room.post(0, "setup", { isLocked: true })).isLocked).toBe(true);
  accepted(await room.post(0, "setup", { pace: "days" }));
  expect(refused(await room.post(undefined, "join", { name: "Eve" }))).toBe("403 locked");
  accepted(await room.post(0, "computers"));
  accepted(await room.post(undefined, "join", { name: "Bo", token: room.tokens[1] }));
});
