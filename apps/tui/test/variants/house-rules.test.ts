import { OWN_VARIANTS, readVariant } from "@rattlecup/client/variants";
import { parseVariant } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { open } from "../../src/features/house-rules/open.tsx";
import { enterRoom } from "../../src/features/online/enter.tsx";
import { open as openSetup } from "../../src/games/yahtzee/yahtzee-setup.tsx";
import { annsRoom } from "../online/people.ts";
import { KEY, openScreen } from "../support/screen.ts";
import { GRANS_RULES } from "../support/variants.ts";

const { up, down, left, right, enter, escape: back, tab } = KEY;
const GRANS = parseVariant(GRANS_RULES);
const own = (screen) => screen.settings.get(OWN_VARIANTS).variants;

test("house rules are written in the set-up, played, and offered next time", async () => {
  const screen = await openScreen(openSetup);
  await screen.press(KEY.end, up, enter, "e");
  await screen.see("Perfect play averages 254.6.");
  await screen.press(enter, "Yacht", enter);
  expect(await screen.press("s")).toContain('There are already rules called "Yacht".');
  await screen.press(enter, "Ours", enter, down, right);
  await screen.press(tab, "x", "x", "u", down, down, enter, KEY.end, enter, "2000", enter);
  await screen.see("from 0 to 1000");
  await screen.press(KEY.backspace.repeat(4), "15", enter);
  await screen.see("scores 15 points");
  await screen.press(back, back);
  await screen.see("Throw your changes away?");
  await screen.press("n", "s", enter, KEY.home, enter);
  expect(await screen.see("Round 1 of 12")).toContain("4 rolls left");
  expect(own(screen)[0].lower[2]).toEqual({
    id: "smallStraight",
    name: "Small Straight",
    run: 4,
    points: 15,
  });

  const again = await openScreen(openSetup, { home: screen.home });
  expect(again.frame()).toMatch(/‹ Yahtzee ›.*\n.*Joker rules/);
  const offered = await again.press(KEY.end, up, left);
  expect(offered).toContain("‹ Ours ›");
  expect(offered).not.toContain("Joker rules");
});

test("rules are opened from a link, shared, deleted and brought back", async () => {
  const first = await openScreen(open);
  first.settings.set(OWN_VARIANTS, { version: 1, variants: [GRANS] });
  const sender = await openScreen(open, { home: first.home });
  await sender.press(KEY.end, up, up, "y");
  expect(readVariant(sender.copied[0])).toEqual(GRANS);

  await sender.press("x");
  expect(own(sender)).toEqual([]);
  expect(await sender.press("u")).toContain("▸ Gran's rules");

  const screen = await openScreen(open);
  await screen.press(KEY.end, enter, KEY.paste(sender.copied[0].slice(0, -5)), enter);
  await screen.see("This link is cut short");
  await screen.press(sender.copied[0].slice(-5), enter);
  await screen.see("Perfect play averages 219.3.");
  expect(own(screen)).toEqual([GRANS]);
});

test("a guest reads the room's card, keeps it, and plays on it", async () => {
  const { ann, address } = await annsRoom("yahtzee", { setup: { variant: GRANS } });
  const bo = await openScreen(enterRoom(address, "Bo"));
  await bo.see(/Score card +Gran's rules/);
  await bo.press(down, down, enter);
  await bo.see("The Big One");
  await bo.press("v");
  expect(own(bo)).toEqual([GRANS]);
  await ann.start();
  expect(await bo.see("Round 1 of 10")).toContain("Gran's rules, room");
});
