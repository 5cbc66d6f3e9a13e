import { newGame } from "@rattlecup/client/match";
import { describe, expect, it } from "vitest";
import { resumeGame } from "../src/games/open-game.ts";
import { play } from "../src/games/scorepad/scorepad-screen.tsx";
import { KEY, openScreen } from "./support/screen.ts";

const { enter, up, down, left } = KEY;
const open = (players = ["Ann"]) =>
  openScreen(play({ game: newGame("scorepad", { players }, { meta: { id: "pad" } }) }));

describe("the score pad", () => {
  it("keeps a whole game, and names the winner", async () => {
    const screen = await open(["Ann", "さくら"]);
    await screen.press(`66655${enter}11223${enter}`.repeat(13));
    await screen.see(/Game over\. Ann wins with 109 points!/);
  });

  it("has room for eight with long and wide names", async () => {
    const screen = await open(["W".repeat(40), "さくら".repeat(13), "Zoë 🎲", ..."DEFGH"]);
    await screen.press(`66655${enter}`, enter);
    await screen.see("Ones for さくら");
  });

  it("shows everyone's cards on Tab, under names that differ, until the next entry", async () => {
    const alike = ["Bartholomew Jones", "Bartholomew Smith", "Alexandra", "Alexander"];
    const screen = await open([...alike, ..."EFGH"]);
    expect(await screen.press(KEY.tab)).toMatch(/Bart…J Bart…S Alex…a Alex…r +E +F +G +H/);
    expect(await screen.press("6")).not.toContain("Alex…a");
  });

  it("takes only possible points, and asks about an extra Yahtzee", async () => {
    const screen = await open();
    await screen.press(enter, "7", enter);
    await screen.see("No roll scores 7 in Ones");
    await screen.press("2", enter, up.repeat(2), enter, "50", enter);
    await screen.press(enter, "4", enter, up.repeat(5), enter, "40", enter);
    await screen.see("Were the dice five alike?");
    await screen.press("y");
    await screen.see(/Extra Yahtzees +100.*\n.*Total +196/);
  });

  it("leads through an extra Yahtzee from its box, its row and its key", async () => {
    const screen = await open();
    expect(await screen.press("x")).toContain("The first Yahtzee goes in the Yahtzee box.");
    await screen.press(`66666${enter}`);
    expect(await screen.press(up, enter, "50", enter)).toContain("Which face");
    expect(await screen.press("4", enter)).toMatch(/Total +170/);
    expect(await screen.click("Extra Yahtzees", 2)).toContain("Which face");
    expect(await screen.press("4", enter, "x", "3", enter)).toMatch(/Extra Yahtzees +300/);
  });

  it("asks about later turns once the Yahtzee box is corrected to 50", async () => {
    const screen = await open();
    await screen.press(
      up,
      enter,
      "0",
      enter,
      enter,
      "2",
      enter,
      down.repeat(7),
      enter,
      "25",
      enter,
    );
    await screen.press(KEY.end, enter, "50", enter);
    await screen.see(/Was the later .*\s+25 in Full House five alike/);
    expect(await screen.press("y")).toMatch(/Extra Yahtzees +100/);
  });

  it("adds a forgotten player, and keeps the faces meanwhile", async () => {
    const screen = await open();
    const frame = await screen.press("666", "n", down, enter, "Bo", enter, "n");
    expect(frame).toMatch(/2 more to type[\s\S]*Bo +0/);
  });

  it("says what was undone, and redoes it", async () => {
    const screen = await open();
    expect(await screen.press(`66655${enter}`, "u")).toMatch(/Undone: 28 in Three.*r redo/s);
    expect(await screen.press("r")).toMatch(/Total +28/);
  });

  it("swaps two names, and leaves the scores where they are", async () => {
    const screen = await open(["Ann", "Bo"]);
    expect(await screen.press(`66655${enter}`, "n", "s", "n")).toMatch(/Ann's turn.*Bo +28/s);
  });

  it("fills one box however long the clicking goes on, and opens nobody's form", async () => {
    const screen = await open(["Ann", "Bo"]);
    await screen.press("66612");
    expect(await screen.click("Sixes", 4)).toMatch(/Bo's turn[\s\S]*▸ Ones[\s\S]*Ann +18/);
  });

  it("corrects another player's box into a different one, and keeps it for next time", async () => {
    const screen = await open(["Ann", "Bo"]);
    await screen.press(enter, "3", enter, left, enter, down, down, "9", enter);
    await screen.see("Corrected: 9 in Threes for Ann.");
    await expect.poll(async () => (await screen.store.list()).summaries[0]?.length).toBe(2);
    const resumed = await openScreen(resumeGame("pad"), { home: screen.home });
    await resumed.press(left);
    await resumed.see(/Ones +·.*\n.*\n.*Threes +9/);
  });

  it("asks the coach, for each number of rolls left", async () => {
    const screen = await open();
    await screen.press("11666h");
    await screen.see(/With 2 rolls left[^$]*Keep 6 6 6 +best/);
    await screen.press("hh");
    await screen.see(/With 0 rolls left[^$]*Score 25 in Full House +best/);
  });
});
