import { newGame } from "@rattlecup/client/match";
import { importGame, openGame } from "@rattlecup/client/storage";
import { SealedCopy } from "@rattlecup/client/sync";
import { expect, test } from "vitest";
import { openTerminal } from "../../apps/tui/e2e/tmux.ts";
import { memoryDevice } from "../../packages/client/test/memory-device.ts";
import { siteForTest } from "./rooms/support.ts";

test("a terminal joins through the site, and carries on a game from another device", async () => {
  const [site, phone, terminal] = [await siteForTest(), memoryDevice(), openTerminal()];
  const copy = new SealedCopy(phone);
  const movesOnPhone = async () => {
    await copy.sync();
    return (await openGame(phone.store, "g")).game.length;
  };
  copy.begin(site.url);
  await terminal.run("sync", await copy.invite());
  expect(await terminal.see("Join? [y/N]")).toContain(site.url);
  terminal.press("y", "Enter");
  await terminal.see(/Joined[\s\S]+status 0/);

  const game = newGame("yahtzee", { players: ["Wilhelmina"] }, { meta: { id: "g" } });
  await importGame(phone.store, game.after({ type: "roll", keep: [] }));
  await copy.sync();
  await terminal.run("resume");
  expect(await terminal.see("2 rolls left")).toContain("Wilhelmina");
  terminal.press("Space");
  await expect.poll(movesOnPhone, { timeout: 20_000, interval: 200 }).toBe(2);
  terminal.press("Enter", "q");
  await terminal.see(/status 0[\s\S]+status 0/);
  expect(await movesOnPhone()).toBe(3);
});
