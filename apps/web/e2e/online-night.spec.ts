import { test } from "./support/devices.ts";
import { button } from "./support/rooms.ts";
import { expect, expectAccessible } from "./support/test.ts";

const EIGHT = "Ann Bo Cy Di Ed Flo Gus Hal".split(" ");

const place = (page) => page.getByRole("main").getByRole("status").first();
const wins = (scope) => button(scope, /they won/);
const card = (page, name) => page.getByRole("region", { name });

/** The first team at a table on the host's screen. */
async function firstTeam(host, table) {
  const label = await wins(card(host, table)).first().getAttribute("aria-label");
  return label.split(":")[0].split(" and ");
}

/** Counts the tones that a page starts, since a test has no ears. */
function countTones() {
  window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.tones++;
    start.call(this, time);
  };
}

test("guests find their seats, hear the bell and report their tables at the same moment", async ({
  page: host,
  newDevice,
}) => {
  await host.goto("/night");
  await host.getByLabel("Who is coming?").fill(EIGHT.join("\n"));
  await button(host, "Share with guests' phones").tap();
  await expect(host.getByLabel("Link to this room")).toBeVisible();
  const guests = [await newDevice(), await newDevice({ colorScheme: "dark" })];
  const [head, second] = guests;
  await second.addInitScript(countTones);
  for (const guest of guests) await guest.goto(host.url());
  for (const guest of guests) await expect(button(guest, "Ann")).toBeVisible();
  await expectAccessible(head);
  await button(head, "Ann").tap();
  await expect(head.getByText("Welcome, Ann")).toBeVisible();
  await expect(button(second, "Ann")).toHaveCount(0);
  await expectAccessible(host);

  await button(host, "Draw the seats").tap();
  const [atHead, partner] = await firstTeam(host, "Head table");
  const [atSecond] = await firstTeam(host, "Table 2");
  await button(head, "Not Ann?").tap();
  await button(head, atHead).tap();
  await button(second, atSecond).tap();
  await expect(place(head)).toHaveText(`Your seat Head table with ${partner}`);
  await second.reload();
  await expect(place(second)).toContainText("Table 2");
  await expect(button(second, "Ring the bell")).toHaveCount(0);
  await expectAccessible(second);
  await button(second, "Tap to turn the sound on").tap();

  const hears = (page) => expect(page.getByText("Ding ding!")).toBeVisible();
  await Promise.all([hears(host), hears(second), button(head, "Ring the bell").tap()]);
  expect(await second.evaluate(() => window.tones)).toBeGreaterThan(0);
  await second.reload();
  await expect(second.getByText("The bell has rung.")).toBeInViewport();
  await expectAccessible(second);

  await button(second, `Add a Bunco for ${atSecond}`).tap();
  await expect(host.getByText(`${atSecond}: 1 Bunco`, { exact: true })).toBeVisible();
  // Neither report is let through until both are sent, so that neither has seen the other.
  const held = [];
  for (const guest of guests) {
    await guest.route("**/moves", (route) => {
      if (held.push(route) === guests.length) for (const each of held) void each.continue();
    });
  }
  await Promise.all([wins(head).last().tap(), wins(second).first().tap()]);
  await expect(place(head)).toContainText("Next round Table 2");
  await expect(place(second)).toContainText("Next round Head table");
  await expect(second.getByText("The bell has rung.")).toHaveCount(0);
  await expectAccessible(head);

  await button(host, "Start round 2").tap();
  await expect(place(second)).toContainText("Your seat Head table");
  await button(host, "Invite").tap();
  await button(host, `Remove ${atHead}`).tap();
  await expect(head.getByText("Who are you?")).toBeVisible();
  await expectAccessible(host);
  await button(host, "Close").tap();
  await button(host, "Standings").tap();
  await button(host, "End the night early").tap();
  await button(host.getByRole("dialog"), /^End/).tap();
  await expect(second.getByText("Game over")).toBeVisible();
  await expect(second.locator("dl")).toContainText(`Most Buncos: 1${atSecond}`);
});
