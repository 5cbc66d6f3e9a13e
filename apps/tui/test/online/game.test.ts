import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { joinRoom } from "@rattlecup/client/online";
import { openGame } from "@rattlecup/client/storage";
import { saveGame } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { enterRoom, watchRoom } from "../../src/features/online/enter.tsx";
import { Tickets } from "../../src/platform/storage/tickets.ts";
import { rattlecup, scratchFolder } from "../support/command.ts";
import { KEY, openScreen } from "../support/screen.ts";
import { bosGame } from "./bos-game.ts";
import { annsRoom, friendWith } from "./people.ts";
import { serve } from "./site.ts";

test("after the last turn: the verdict, the review, the history, verify and a rematch", async () => {
  const { ann, address } = await annsRoom();
  const home = scratchFolder();
  const ticket = await joinRoom(address, "Bo");
  new Tickets(home).save(ticket);
  const elsewhere = await friendWith(ticket);
  await ann.start();
  for (let round = 1; round <= 13; round++) {
    await ann.playTurn();
    if (round < 13) await elsewhere.playTurn();
  }

  const bo = await openScreen(enterRoom(address), { home });
  await bo.see("Press Space to roll.");
  await bo.press(KEY.space);
  await bo.see("Enter score");
  expect(await bo.press("h")).toMatch(/no hints/i);
  expect(bo.tickets.unfinished()).toHaveLength(1);
  await bo.press(KEY.enter);
  await bo.see("Dice verified: all 26 rolls match");
  await bo.see(/The dice (gave|took)/);
  await bo.press("r");
  await bo.see(/Bo scored \d+: par 254\.6, luck/);
  await bo.press(KEY.escape);
  await bo.see("Dice verified");

  const [summary] = (await bo.store.list()).summaries;
  expect(summary).toMatchObject({ dice: "fair", isOver: true, seat: 1 });
  expect(bo.tickets.unfinished()).toEqual([]);
  const file = join(bo.home, "game.json");
  writeFileSync(file, saveGame((await openGame(bo.store, summary.id)).game));
  expect(rattlecup(["verify", file]).stdout).toContain(ann.getView().room.commitment);

  const { code } = await ann.rematch();
  await bo.see("A rematch is waiting.");
  await bo.press("p");
  expect(await bo.see(`Room code ${code}`)).toMatch(/Bo +you/);
});

test("a watcher sees rolls as they happen, and can't play", async () => {
  const { ann, bo, address } = await bosGame("yahtzee", { isScreenReader: true });
  const watcher = await openScreen(watchRoom(address));
  await watcher.see("You are watching · Ann and Bo connected");
  await ann.move({ type: "roll", keep: [] });
  await watcher.see("2 rolls left");
  await bo.see(/Ann rolled \d/);
  await bo.see("1 watching");
  expect(await watcher.press(KEY.space)).toContain("You are watching this game.");
});

test("the card stars the box that a stand-in filled", async () => {
  const { ann, bo } = await bosGame("yahtzee");
  await ann.leave();
  const frame = await bo.see(/\* by a stand-in +Ann +Bo/);
  expect(frame.match(/\*\d+ +·/g)).toHaveLength(1);
});

test("a silent seat goes to the computer, and one's own can be left and taken back", async () => {
  const { ann, bo } = await bosGame("bunco", { env: { RATTLECUP_SILENCE_SECONDS: "1" } });
  await bo.see("Ann has gone quiet.");
  await bo.press("c");
  await bo.see("Press Space to roll");
  await bo.see("Ann away");
  expect(await bo.see(/Ann's turn scored \d+ point/)).toMatch(/\* by a stand-in.*Ann +\*\d+ +·/s);
  await ann.takeBack();
  await bo.see("Ann connected");

  await bo.press("w", KEY.up, KEY.up, KEY.enter);
  await bo.see("t take your seat back");
  const isBoAway = () => ann.getView().room.seats[1].isAway;
  await expect.poll(isBoAway).toBe(true);
  await bo.press("t");
  await expect.poll(isBoAway).toBe(false);
});

test("a server that doesn't reveal the secret it promised is called out", async () => {
  const { site, ann, address } = await annsRoom("bunco");
  const cheat = await serve(async (request) => {
    const answer = await site.handle(request);
    const swap = (text, out) =>
      out.enqueue(text.replace(/"secret":"\w+"/, `"secret":"${"0".repeat(64)}"`));
    const body = answer.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new TransformStream({ transform: swap }))
      .pipeThrough(new TextEncoderStream());
    return new Response(body, answer);
  });
  const bo = await openScreen(enterRoom({ ...address, server: cheat.server }, "Bo"));
  await bo.see("Waiting for Ann to start");
  await ann.start();
  await bo.see("Ann's turn");
  await bo.press("w", KEY.up, KEY.up, KEY.enter);
  await bo.see("t take your seat back");
  while (!ann.game().isOver) await ann.playTurn();
  expect(await bo.see("These dice failed their check.")).toContain("hash that was published");
});

test("one's own name is changed for everyone, and the seat is kept under it", async () => {
  const { ann, bo, address } = await bosGame();
  await bo.press("n", "Bob", KEY.enter);
  await bo.see(/Bob +0/);
  await expect.poll(() => ann.game().state.players[1].name).toBe("Bob");
  await expect.poll(() => bo.tickets.find(address, "Bob")).toBeDefined();
  expect(await bo.press("g")).not.toContain("give");
});
