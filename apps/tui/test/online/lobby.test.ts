import { PLAYER_NAME } from "@rattlecup/client/settings";
import { readInvitation } from "@rattlecup/protocol";
import { encode } from "uqr";
import { expect, test } from "vitest";
import { enterRoom, hostRoom, watchRoom } from "../../src/features/online/enter.tsx";
import { open } from "../../src/features/online/online-menu.tsx";
import { asOthersReach, isSameServer } from "../../src/platform/servers.ts";
import { QR_WIDTH } from "../../src/platform/terminal/qr.ts";
import { AWKWARD_NAMES } from "../support/games.ts";
import { KEY, openScreen } from "../support/screen.ts";
import { annsRoom, friendIn } from "./people.ts";
import { startSite } from "./site.ts";

const LINK = /http:\S+\/r\/\w{6}/;

test("the host is asked for a name once, sets the table and starts", async () => {
  const { server } = await startSite();
  const ann = await openScreen(hostRoom(server, { game: "yahtzee" }));
  await ann.press(KEY.enter);
  await ann.see("A name can't be empty.");
  await ann.press("Ann", KEY.enter);
  const { code } = readInvitation(await ann.see(LINK), server);
  await ann.see(`Room code ${code}`);
  expect(ann.copied).toEqual([]);
  const [link] = (await ann.press("y")).match(LINK);
  expect(ann.copied).toEqual([link]);
  const bo = await friendIn({ server, code }, "Bo");
  await ann.see("● Bo");
  await ann.see(bo.getView().room.commitment.slice(0, 12));

  await ann.press(KEY.up.repeat(5), KEY.right);
  await expect.poll(() => bo.getView().room.setup).toEqual({ rules: "free" });
  await ann.press(KEY.up, KEY.up, KEY.left, KEY.enter);
  await ann.see(/Pip +easy computer/);
  expect(await ann.press()).toContain("▸ + Add a computer");
  await ann.press(KEY.down.repeat(3), KEY.right);
  await expect.poll(() => bo.getView().room.pace).toBe("days");
  await ann.press(KEY.home, KEY.enter);
  await ann.see("Round 1 of 13");

  const again = await openScreen(hostRoom(server, { game: "bunco" }), { home: ann.home });
  await again.see(/● Ann +you, host/);
});

test("the QR code is the link's, square for square, with a clear margin", async () => {
  const { address } = await annsRoom();
  const frame = await (await openScreen(watchRoom(address))).see(LINK);
  const lines = frame.split("\n").slice(2, 21);
  const dark = lines.flatMap((line) =>
    ["█▀", "█▄"].map((light) =>
      [...line.slice(1, QR_WIDTH + 1)].map((cell) => !light.includes(cell)),
    ),
  );
  const { data } = encode(LINK.exec(frame)[0], { minVersion: 3, boostEcc: true, border: 4 });
  expect(dark.slice(0, QR_WIDTH)).toEqual(data);
});

test("a link to this machine is shared by its address on the home network", () => {
  const own = ["127.0.0.1", "172.17.0.1", "192.168.1.20"];
  expect(asOthersReach("http://localhost:3000", own)).toBe("http://192.168.1.20:3000");
  expect(asOthersReach("http://localhost:3000", ["127.0.0.1"])).toBe("http://localhost:3000");
  expect(asOthersReach("https://example.com", own)).toBe("https://example.com");
  expect(isSameServer("http://localhost:3000", "http://192.168.1.20:3000", own)).toBe(true);
  expect(isSameServer("http://localhost:3000", "http://192.168.1.21:3000", own)).toBe(false);
  expect(isSameServer("http://localhost:3000", "http://localhost:3001", own)).toBe(false);
});

test("a full lobby of awkward names fits, and shows who has gone offline", async () => {
  const { address } = await annsRoom();
  const friends = [];
  for (const name of AWKWARD_NAMES.slice(1)) friends.push(await friendIn(address, name));
  const watcher = await openScreen(watchRoom(address));
  expect(await watcher.see("1 watching")).not.toContain("Take a seat");
  friends[3].hangUp();
  await watcher.see(/○ Zoë +offline/);
  await watcher.press("?", KEY.right);
  await watcher.see("rechecks every roll");
});

test("a remembered name that is taken is asked for again, and a given one is refused", async () => {
  const { address } = await annsRoom();
  const screen = await openScreen((services) => {
    services.settings.set(PLAYER_NAME, "ann");
    return enterRoom(address)(services);
  });
  await screen.press("Ann", KEY.enter);
  await screen.see("Ann has joined already: add an initial.");
  await screen.press(" B", KEY.enter);
  await screen.see(/Ann B +you/);
  await expect(enterRoom(address, "Ann")(screen)).rejects.toThrow("Ann has joined already");
});

test("a guest who is removed is told, can be let back in, and is host once the host leaves", async () => {
  const { address, ann } = await annsRoom();
  const bo = await openScreen(enterRoom(address, "Bo"));
  await bo.see(/Bo +you/);
  await ann.remove(1);
  await bo.see("The host has removed you from this room.");
  expect(bo.tickets.unfinished()).toEqual([]);
  await ann.readmit(1);
  await bo.see("▸ Take a seat");
  await bo.press(KEY.enter);
  await bo.see(/Bo +you/);
  await ann.leave();
  await bo.see(/Bo +you, host/);
  expect(bo.tickets.unfinished()).toHaveLength(1);
  await bo.press(KEY.up, KEY.enter);
  await bo.see("Yahtzee and Bunco");
  expect(bo.tickets.unfinished()).toEqual([]);
});

test("the menu joins by a pasted link, and takes a room off its list with a way back", async () => {
  const { site, address } = await annsRoom();
  const screen = await openScreen(open);
  await screen.press(KEY.enter, "hello", KEY.enter);
  await screen.see("That is not a room's link or code.");
  await screen.press("\u0015", KEY.paste(`Come! ${site.server}/r/${address.code}.\n`), KEY.enter);
  await screen.see("What is your name?");
  await screen.press("Bo", KEY.enter);
  await screen.see(/Bo +you/);

  const later = await openScreen(open, { home: screen.home });
  await later.see("Not started");
  expect(await later.press("x")).not.toContain("Not started");
  expect(later.tickets.unfinished()).toEqual([]);
  expect(await later.press("u")).toContain(`Yahtzee with Ann, room ${address.code}`);
});

test("a locked room turns a newcomer away before asking for a name", async () => {
  const { address, ann } = await annsRoom();
  await ann.setLocked(true);
  await expect(openScreen(enterRoom(address))).rejects.toThrow(/locked.*--watch/);
});
