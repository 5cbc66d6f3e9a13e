import { scriptedDice, startGame } from "@rattlecup/engine";
import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { SolverBusy, Solvers } from "../src/solver/solvers.ts";
import { SolverThread } from "../src/solver/thread.ts";
import { accepted, eventually, ROLL, refused } from "./support/api.ts";
import { startServer, watchLog } from "./support/server.ts";

const ours = (points) => ({
  name: "Ours",
  rolls: 1,
  lower: [{ id: "all", name: "All", alike: [5], points }],
});
const TAKE_ALL = { type: "score", category: "all" };

function withFiveSixes(variant) {
  const dice = scriptedDice([6, 6, 6, 6, 6]);
  return startGame("yahtzee", { players: ["Ann"], variant }, { dice }).after(ROLL).state;
}

test("a room plays its own variant, and so does its computer", async () => {
  const { api } = await startServer({ RATTLECUP_COMPUTER_PAUSE_MS: 0 });
  const room = await api.lobby(["Ann"], "yahtzee", { variant: ours(90) });
  accepted(await room.post(0, "computers", { level: "champion" }));
  accepted(await room.post(0, "start"));
  accepted(await room.move(0, 0, ROLL));
  expect(refused(await room.move(0, 1, ROLL))).toBe("422 no-rolls-left");
  accepted(await room.move(0, 1, TAKE_ALL));
  await eventually(async () => expect((await room.get()).at).toBe(4));
  expect((await room.get()).record.config.variant).toMatchObject(ours(90));
});

test("a lobby's new variant keeps its own joker, and a bad one is refused by box and field", async () => {
  const room = await (await startServer()).api.lobby();
  const variant = { ...ours(90), inOrder: false, extra: { bonus: 7, joker: "free" } };
  expect(accepted(await room.post(0, "setup", { setup: { variant } })).setup).toEqual({ variant });
  expect(accepted(await room.post(0, "setup", { setup: { variant: "yatzy" } })).setup).toEqual({
    variant: VARIANTS.yatzy,
  });
  const { status, body } = await room.post(0, "setup", { setup: { variant: ours(-1) } });
  expect([status, body.error.message]).toEqual([400, expect.stringMatching(/"All".*"points"/)]);
});

test("a lobby that comes back to Yahtzee can take each joker rule in turn", async () => {
  const room = await (await startServer()).api.lobby(["Ann"], "yahtzee", { variant: "yatzy" });
  accepted(await room.post(0, "setup", { setup: { variant: "yahtzee" } }));
  for (const rules of ["none", "forced", "free"])
    expect(accepted(await room.post(0, "setup", { setup: { rules } })).setup).toEqual({ rules });
});

test("a stream of new variants holds up no room that is solved or further on, and is cut off", async () => {
  const solvers = new Solvers({ kept: 2, waiting: 3 });
  const [builtIn, solved] = [withFiveSixes("yatzy-in-order"), withFiveSixes(ours(100))];
  for (const state of [builtIn, solved]) await solvers.botMove(state, "expert");
  const answered = [];
  const ask = (name, state) =>
    solvers.botMove(state, "expert").then(
      () => answered.push(name),
      (error) => expect(error).toBeInstanceOf(SolverBusy),
    );
  const stream = [1, 2, 3, 4, 5, 6].map((number) =>
    ask(`new ${number}`, withFiveSixes(ours(number))),
  );
  const later = ask("further on", { ...withFiveSixes(ours(200)), round: 2 });
  await Promise.all([...stream, later, ask("old", builtIn), ask("old", solved)]);
  expect(answered.filter((name) => name !== "old")).toEqual([
    "new 1",
    "further on",
    "new 2",
    "new 3",
  ]);
  expect(answered.lastIndexOf("old")).toBeLessThan(answered.indexOf("new 3"));
  expect(await solvers.botMove(solved, "expert")).toEqual(TAKE_ALL);
});

test("a solve that fails is not remembered", async () => {
  watchLog();
  const [thread, state] = [new SolverThread(), withFiveSixes(ours(100))];
  const failed = thread.botMove({ ...state, variant: { ...state.variant, rolls: 9 } }, "expert");
  await expect(failed).rejects.toThrow("The solver stopped before it had answered.");
  expect(await thread.botMove(state, "expert")).toEqual(TAKE_ALL);
  await thread.close();
});
