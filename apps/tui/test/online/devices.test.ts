import { splitPass } from "@rattlecup/protocol";
import { expect, test } from "vitest";
import { openMenu } from "../../src/features/menu/menu-screen.tsx";
import { enterByPass, enterRoom } from "../../src/features/online/enter.tsx";
import { KEY, openScreen } from "../support/screen.ts";
import { annsRoom } from "./people.ts";

const { enter, down, end } = KEY;

async function gameWithBo() {
  const { ann, address } = await annsRoom("yahtzee");
  const bo = await openScreen(enterRoom(address, "Bo"));
  await bo.see("Waiting for Ann to start");
  await ann.start();
  await bo.see("Round 1");
  return { ann, bo, address };
}

test("a code carries a seat to another terminal, and the first can close it there", async () => {
  const { ann, bo, address } = await gameWithBo();
  await bo.press("w", down, down, enter);
  const { pass } = splitPass(await bo.see("#seat="));
  const second = await openScreen(enterByPass(address, pass));
  await second.see("Ann connected");
  expect(second.tickets.find(address)).toMatchObject({ name: "Bo", seat: 1 });
  await bo.see("Your seat is now open on another device.");
  await bo.press("!");
  await second.see("Bo has taken the seat back.");
  await expect.poll(() => second.tickets.find(address)).toBeUndefined();
  await expect.poll(() => ann.getView().deviceNews?.change).toBe("reclaimed");
});

test("another player lets a stand-in play an absent player's turns, until she is back", async () => {
  const { ann, bo, address } = await gameWithBo();
  const other = await openScreen(enterRoom(address, "ann"));
  await other.see("▸ I am Ann");
  await other.press(enter);
  await other.see("You have asked for Ann's seat.");
  await ann.move({ type: "roll", keep: [] });
  await ann.move({ type: "score", category: "chance" });
  await ann.leave();
  await bo.see('says "I am Ann"');
  await bo.press("i");
  await other.see("You are standing in for Ann");
  expect(await other.press("w")).not.toMatch(/Resign|Another device|Step away/);
  await other.press(KEY.escape);
  await other.see("You are standing in for Ann");
  await other.press(KEY.space);
  await other.see("It isn't your turn.");
  await ann.takeBack();
  await other.see("Ann has taken the seat back.");
});

test("the menu says whose turn it is, and a game can be resigned after a question", async () => {
  const { ann, bo } = await gameWithBo();
  await ann.move({ type: "roll", keep: [] });
  await ann.move({ type: "score", category: "chance" });
  const menu = await openScreen(openMenu, { home: bo.home });
  expect(await menu.see("● Your turn")).toContain("Yahtzee with Ann");
  expect(await bo.press("w", end, enter, enter)).toContain("Resign this game?");
  await bo.press("y");
  await bo.see("Bo resigned, so Ann wins.");
});
