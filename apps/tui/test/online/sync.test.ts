import { execFile } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { createRoom } from "@rattlecup/client/online";
import { HOSTED_GROUP } from "@rattlecup/client/settings";
import { readJoinLink } from "@rattlecup/client/sync";
import { expect, onTestFinished, test, vi } from "vitest";
import { openMenu } from "../../src/features/menu/menu-screen.tsx";
import { openSetup } from "../../src/games/night/setup/night-setup.tsx";
import { FileStore } from "../../src/platform/storage/file-store.ts";
import { fileSettings } from "../../src/platform/storage/settings.ts";
import { Tickets } from "../../src/platform/storage/tickets.ts";
import { AutoSync } from "../../src/platform/sync/auto-sync.ts";
import { copyAt } from "../../src/platform/sync/copy.ts";
import { COMMAND, scratchFolder } from "../support/command.ts";
import { advance, stock } from "../support/games.ts";
import { KEY, openScreen } from "../support/screen.ts";
import { serve, startSite } from "./site.ts";

const begun = (id) => advance(newGame("yahtzee", { players: ["Ann"] }, { meta: { id } }), 1);

function device() {
  const home = scratchFolder();
  const env = { ...process.env, RATTLECUP_HOME: home };
  return {
    home,
    copy: copyAt(home),
    ids: () => new FileStore(home).ids().sort(),
    group: () => fileSettings(home).get(HOSTED_GROUP),
    setGroup: (change) => fileSettings(home).update(HOSTED_GROUP, (old) => ({ ...old, ...change })),
    /** The server is in this process, so the command must not block it. */
    run: (...args) =>
      new Promise((resolve) =>
        execFile(process.execPath, [COMMAND, ...args], { env }, (error, stdout, stderr) =>
          resolve({ status: error?.code ?? 0, stdout, stderr }),
        ),
      ),
  };
}

/** A phone with one game in its copy, and a terminal. `gate` can hold the server's answers back. */
async function pair({ isJoined = true } = {}) {
  const site = await startSite();
  const net = { requests: 0, gate: undefined };
  const { server } = await serve(async (request) => {
    net.requests++;
    await net.gate;
    return site.handle(request);
  });
  const [phone, laptop] = [device(), device()];
  await stock(phone.home, begun("phones"));
  phone.copy.begin(server);
  await phone.copy.sync();
  const link = await phone.copy.invite();
  if (isJoined) await laptop.copy.join(readJoinLink(link));
  return { server, net, phone, laptop, link };
}

test("nothing is sent before the player agrees, and then everything is shared", async () => {
  const { server, net, phone, laptop, link } = await pair({ isJoined: false });
  await stock(laptop.home, begun("laptops"));
  new Tickets(laptop.home).save(await createRoom(server, { game: "yahtzee", name: "Ann" }));
  const before = net.requests;
  const refused = await Promise.all(
    [[], [link], [link.slice(0, -1), "--yes"]].map((args) => laptop.run("sync", ...args)),
  );
  expect(refused.map(({ status, stderr }) => [status, stderr])).toEqual([
    [1, expect.stringContaining("Add a device")],
    [2, expect.stringContaining("--yes")],
    [2, expect.stringContaining("not a whole link")],
  ]);
  expect(net.requests).toBe(before);

  const { status, stdout } = await laptop.run("sync", "Open", `"${link}".`, "--yes");
  expect([status, stdout]).toEqual([0, expect.stringContaining(server)]);
  expect(stdout).toContain("Took 1 game.\nSent 1 game and 1 seat.\n");
  const { mode } = statSync(join(laptop.home, "settings/sealed-copy.json"));
  expect(process.platform === "win32" || (mode & 0o777) === 0o600).toBe(true);
  expect((await laptop.run("sync", "--thorough")).stdout).toBe("Everything is up to date.\n");
  await laptop.run("delete", "phones", "--yes");
  await phone.copy.sync();
  expect([phone.ids(), new Tickets(phone.home).all().length]).toEqual([["laptops"], 1]);
});

test("a terminal adds a device, cuts the others off, and leaves", async () => {
  const { server, phone, laptop } = await pair();
  const tablet = device();
  const link = (await laptop.run("sync", "--add")).stdout;
  await tablet.run("sync", link, "--yes");
  expect(tablet.ids()).toEqual(["phones"]);
  expect((await laptop.run("sync", "--cut-off", "--yes")).stdout).toContain("They are cut off.");
  expect(await tablet.run("sync")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cut this one off"),
  });
  new Tickets(phone.home).save(await createRoom(server, { game: "yahtzee", name: "Ann" }));
  const menu = await openScreen(openMenu, { home: phone.home });
  await menu.see(/Colours.*\n.*\S.*\n.*cut this one off/);
  expect((await laptop.run("sync", "--leave")).stdout).toMatch(/has left[\s\S]+deleted/);
  expect([laptop.copy.membership.copy, laptop.ids()]).toEqual([undefined, ["phones"]]);
});

test("a stalled server holds a command up only briefly, and the change is sent later", async () => {
  const { net, phone, laptop } = await pair();
  await laptop.copy.sync();
  net.gate = new Promise(() => undefined);
  const { status, stderr } = await laptop.run("delete", "phones", "--yes");
  expect([status, stderr]).toEqual([0, expect.stringContaining("taking too long")]);
  net.gate = undefined;
  await laptop.copy.sync();
  await phone.copy.sync();
  expect(phone.ids()).toEqual([]);
});

test("the menu doesn't wait for the server, and then shows what arrives", async () => {
  const { net, laptop } = await pair();
  const opener = new EventTarget();
  net.gate = once(opener, "open");
  const screen = await openScreen(openMenu, { home: laptop.home });
  expect(screen.frame()).not.toContain("Continue");
  opener.dispatchEvent(new Event("open"));
  await screen.see(/Continue[\s\S]+From your other devices: 1 game/);
});

test("an open set-up shows a group that arrives, and writes no stale one over it", async () => {
  const { phone, laptop } = await pair();
  phone.setGroup({ players: ["Wilhelmina", "Bo"] });
  await phone.copy.sync();
  const screen = await openScreen(openSetup({ way: "host" }), { home: laptop.home });
  await screen.see("Wilhelmina");
  // A sync in another process tells this one nothing.
  laptop.setGroup({ players: ["Wilhelmina", "Bo", "Cy"], sets: 3 });
  await screen.click("Wilhelmina");
  await screen.press(KEY.space);
  expect(laptop.group()).toMatchObject({ players: ["Bo"], sets: 3 });
  expect(JSON.stringify(laptop.group())).toContain("Cy");
});

test("a terminal that is left open hears of another device's game within half a minute", async () => {
  const { phone, laptop } = await pair();
  await laptop.copy.sync();
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const sync = new AutoSync(laptop.home);
  const exchanged = () => new Promise((resolve) => sync.subscribe(() => setImmediate(resolve)));
  sync.start();
  await exchanged();
  await stock(phone.home, begun("later"));
  await phone.copy.sync();
  vi.advanceTimersByTime(32_000);
  await exchanged();
  expect(laptop.ids()).toContain("later");
  await sync.finish();
});

test("a seat that arrives doesn't count as just played", async () => {
  const { server, phone, laptop } = await pair();
  const ticket = await createRoom(server, { game: "yahtzee", name: "Ann" });
  const joinedAt = Date.now() - 86_400_000;
  new Tickets(phone.home).save({ ...ticket, joinedAt });
  await phone.copy.sync();
  await laptop.copy.sync();
  expect(new Tickets(laptop.home).unfinished()[0].usedAt).toBeCloseTo(joinedAt, -1);
});
