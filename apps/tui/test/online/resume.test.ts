import { newGame } from "@rattlecup/client/match";
import { expect, test } from "vitest";
import { enterRoom } from "../../src/features/online/enter.tsx";
import { rejoinOrOffer } from "../../src/features/online/other-games.tsx";
import { advance, stock } from "../support/games.ts";
import { KEY, openScreen } from "../support/screen.ts";
import { annsRoom } from "./people.ts";
import { serve } from "./site.ts";

/** Takes a seat as Bo, quits, and stops the server. */
async function stranded(home?: string) {
  const { site, address } = await annsRoom();
  const lobby = await openScreen(enterRoom(address, "Bo"), { home });
  await lobby.see("Waiting for Ann");
  await lobby.press("q");
  await lobby.ended;
  await site.stop();
  const ticket = lobby.tickets.find(address);
  const resume = () => openScreen(rejoinOrOffer(ticket), { home: lobby.home });
  return { site, address, home: lobby.home, ticket, resume };
}

const bunco = (name: string) => newGame("bunco", { players: [name] });

test("with the server down, the other unfinished games are offered", async () => {
  const { home, resume } = await stranded();
  await stock(home, advance(bunco("Cy"), 1), advance(bunco("Di"), 1), advance(bunco("Done")));
  const screen = await resume();
  expect(screen.frame()).toMatch(/Can't reach[\s\S]+Try again.+\n.+: Di.+\n.+: Cy/);
  expect(screen.frame()).not.toContain("Done");
  await screen.press(KEY.down, KEY.enter);
  await screen.see("Di's turn");
});

test("another seat is offered, and each can be tried until its server is back", async () => {
  const earlier = await stranded();
  const { address, resume } = await stranded(earlier.home);
  const screen = await resume();
  await screen.press(KEY.down, KEY.enter);
  await screen.see(new RegExp(`Try again.+${earlier.address.code}.+\n.+Rejoin.+${address.code}`));
  await earlier.site.restart();
  await screen.press(KEY.enter);
  await screen.see("Waiting for Ann");
});

test("a server's long excuse leaves room for the games", async () => {
  const error = { code: "no", message: "Not today. ".repeat(200) };
  const { server } = await serve(async () => Response.json({ error }, { status: 400 }));
  const { home, ticket } = await stranded();
  await stock(home, bunco("Cy"));
  const screen = await openScreen(rejoinOrOffer({ ...ticket, server }), { home });
  expect(screen.frame()).toMatch(/Not today[\s\S]+Continue/);
});

test("with no other game, it fails", async () => {
  const { resume } = await stranded();
  await expect(resume()).rejects.toThrow(/^Can't reach .* is kept/);
});
