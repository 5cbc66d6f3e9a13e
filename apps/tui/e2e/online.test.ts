import { newGame } from "@rattlecup/client/match";
import { expect, test } from "vitest";
import { annsRoom } from "../test/online/people.ts";
import { serve } from "../test/online/site.ts";
import { stock } from "../test/support/games.ts";
import { openTerminal } from "./tmux.ts";

test("the bell rings for a turn, and resume finds the seat after kill -9", async () => {
  const { site, ann, address } = await annsRoom();
  const terminal = openTerminal({ env: { RATTLECUP_SERVER: site.server } });
  await terminal.run("join", address.code.toLowerCase(), "--name", "Bo");
  await terminal.see("Waiting for Ann to start");
  await ann.start();
  await terminal.see("Ann's turn");
  expect(terminal.ask("#{window_bell_flag}")).toBe("0");
  await ann.playTurn();
  await expect.poll(() => terminal.ask("#{window_bell_flag}")).toBe("1");
  terminal.press("Space");
  await terminal.see("Enter score");
  terminal.press("3");
  await terminal.see("3 HELD");
  terminal.signal("SIGKILL");

  const later = openTerminal({ home: terminal.home });
  await later.run("resume");
  expect(await later.see("3 HELD")).toContain("Bo's turn");
  later.press("q");
  await later.see("status 0");
});

test("q leaves at once, even with a request that the server never answers", async () => {
  const { site, address } = await annsRoom();
  let isWaiting = false;
  const { server } = await serve((request) => {
    if (!request.url.endsWith("/leave")) return site.handle(request);
    isWaiting = true;
    return new Promise(() => undefined);
  });
  const terminal = openTerminal();
  await terminal.run("join", `${server}/r/${address.code}`, "--name", "Bo");
  await terminal.see("Leave the room");
  terminal.press("Up", "Enter");
  await expect.poll(() => isWaiting).toBe(true);
  terminal.press("q");
  // Left to itself, the request would hold the process for 15 seconds.
  await expect.poll(terminal.screen, { timeout: 10_000 }).toContain("status 0");
});

test("resume with the server down fails, unless there is another game to offer", async () => {
  const { site, address } = await annsRoom();
  const terminal = openTerminal();
  await terminal.run("join", `${site.server}/r/${address.code}`, "--name", "Bo");
  await terminal.see("Waiting for Ann to start");
  terminal.press("q");
  await terminal.see("status 0");
  await site.stop();
  await terminal.run("resume");
  expect(await terminal.see("status 1")).toContain(`Can't reach ${site.server}.`);

  await stock(terminal.home, newGame("bunco", { players: ["Cy"] }));
  await terminal.run("resume");
  await terminal.see("Continue");
  await terminal.see(`Can't reach ${site.server}.`);
  terminal.press("Down", "Enter");
  await terminal.see("Cy's turn");
});
