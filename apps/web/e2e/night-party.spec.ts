import { test } from "./support/devices.ts";
import { areaOf, expectNoControlIn } from "./support/layout.ts";
import {
  button,
  card,
  endEarly,
  host as hostAlone,
  namesAt,
  share,
  show,
  ticked,
  winButtons,
} from "./support/nights.ts";
import { expect, expectAccessible } from "./support/test.ts";

const EIGHT = "Ann Bo Cy Di Ed Flo Gus Hal".split(" ");

test.use({ allowedErrors: /ERR_INTERNET_DISCONNECTED|status of (409|422)/ });

async function guestAs(newDevice, link, name) {
  const page = await newDevice();
  await page.goto(link);
  await page.getByRole("button", { name, exact: true }).tap();
  await button(page, `Not ${name}?`).waitFor();
  return page;
}

/** Holds a phone's moves back, as a slow connection does, until the returned function is called. */
async function delay(page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/moves", (route) => released.then(() => route.continue()));
  return release;
}

/** Each name's Buncos and mini Buncos in the standings, for those who have any. */
async function marksOn(page) {
  const rows = await page
    .locator("tbody tr")
    .evaluateAll((all) =>
      all.map(({ cells }) => [
        cells[0].childNodes[1].textContent,
        [...cells].slice(3).map((cell) => Number(cell.textContent)),
      ]),
    );
  return Object.fromEntries(rows.filter(([, marks]) => marks.some(Boolean)));
}

test("every mark from a host and three guests counts once, on slow and cut connections", async ({
  page: host,
  newDevice,
}) => {
  await share(host, EIGHT);
  await button(host, "Draw the seats").tap();
  const [a, b, c] = await namesAt(host, 1);
  const [x, y] = await namesAt(host, 2);
  const [ann, eve, far] = [
    await guestAs(newDevice, host.url(), a),
    await guestAs(newDevice, host.url(), c),
    await guestAs(newDevice, host.url(), x),
  ];
  const tally = {};
  const tap = (page, kind, name) => button(page, `Add a ${kind} for ${name}`).tap();
  const rolled = (page, kind, name) => {
    tally[name] ??= [0, 0];
    tally[name][kind === "Bunco" ? 0 : 1]++;
    return tap(page, kind, name);
  };

  await rolled(ann, "Bunco", a);
  for (const page of [eve, host]) await expect(card(page, 1)).toContainText(`${a}: 1 Bunco`);

  // Two phones mark one Bunco, and neither has heard from the other.
  const releases = [await delay(ann), await delay(eve)];
  await rolled(ann, "Bunco", b);
  await tap(eve, "Bunco", b);
  await winButtons(eve, 1).last().tap();
  await rolled(eve, "mini Bunco", c);
  await expect(
    eve.getByText(`Still on its way: ${b}'s Bunco, the result at table 1 and ${c}'s mini Bunco.`),
  ).toBeVisible();
  await expectAccessible(eve);
  releases[0]();
  await expect(card(host, 1)).toContainText(`${b}: 1 Bunco`);
  releases[1]();
  await expect(eve.getByText(`${b}'s Bunco was marked on another phone too`)).toBeVisible();
  // A phone with something to put right doesn't also say that all is well.
  await expect(ann.getByText("Your result is in. Waiting for table 2.")).toBeVisible();
  await expect(eve.getByText("Waiting for table 2.", { exact: true })).toBeVisible();

  // This phone is cut off until the next round has begun.
  await far.context().setOffline(true);
  await winButtons(far, 2).first().tap();
  await rolled(far, "Bunco", x);
  await rolled(far, "Bunco", x);
  await expect(far.getByText("Still on its way")).toBeVisible();
  await far.evaluate(() => scrollTo(0, 0));
  await expectNoControlIn(far, await areaOf(far.getByText("Still on its way")));
  await rolled(host, "mini Bunco", y);
  await winButtons(host, 2).first().tap();
  await button(host, "Start round 2").tap();
  await far.context().setOffline(false);
  await expect(far.getByRole("heading", { level: 1 })).toContainText("round 2");
  await expect(far.getByText("Still on its way")).toHaveCount(0);

  await rolled(far, "Bunco", x);
  await expect(host.getByText(`${x}: 1 Bunco`, { exact: true })).toBeVisible();
  await endEarly(host);
  for (const page of [host, ann, eve, far]) await expect.poll(() => marksOn(page)).toEqual(tally);

  await button(host, "Take the night up again").tap();
  await expect(ann.getByText("Roll for 2s")).toBeVisible();
});

test("the list is changed in the lobby, a name by its owner, and the host's correction stands", async ({
  page: host,
  newDevice,
}) => {
  await share(host, ["Ann", "Al", "Bo", "Patrica"]);
  const guest = await guestAs(newDevice, host.url(), "Patrica");
  const rename = async (page, opener, name) => {
    await button(page, opener).tap();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await button(page, "Save").tap();
  };
  await button(host, "Remove Al from the list").tap();
  await expect(host.getByText("A night needs at least 4 people")).toBeInViewport();
  await host.getByLabel("Add a person").fill("Cy");
  await host.keyboard.press("Enter");
  await expect(host.getByText("5 people: 2 tables")).toBeVisible();
  await button(host, "Remove Al from the list").tap();
  await expect(button(host, "Add Al to the list")).toBeVisible();
  await rename(host, "Rename Patrica", "Patricia");
  await expect(guest.getByText("Welcome, Patricia")).toBeVisible();
  await button(host, "Draw the seats").tap();
  await show(guest, "Standings");
  await rename(guest, "Correct my name", "Pat");
  await show(guest, "My table");
  await winButtons(guest, 1).first().tap();
  await expect(winButtons(host, 1).first()).toHaveAttribute("aria-pressed", "true");
  await winButtons(host, 1).last().tap();
  await expect(winButtons(guest, 1).last()).toHaveAttribute("aria-pressed", "true");
  await winButtons(guest, 1).first().tap();
  await expect(guest.getByText("The host has corrected that")).toBeVisible();
  await expect(button(guest, "Take back")).toHaveCount(0);
  await host.goto("/night");
  await expect
    .poll(async () => (await ticked(host)).toSorted())
    .toEqual(["Ann", "Bo", "Cy", "Pat"]);
});

test("a stand-in keeps the night going and no more, until the host finds the way back", async ({
  page: host,
  newDevice,
}) => {
  await share(host, EIGHT);
  await button(host, "Draw the seats").tap();
  const guest = await guestAs(newDevice, host.url(), "Ann");
  // A night on the host's own device must not hide the shared one.
  await hostAlone(host, []);
  await expect(guest.getByText("You are standing in")).toBeInViewport();
  await expect(guest.getByText("Your seat")).toBeVisible();
  await expectAccessible(guest);
  await button(guest, "0 of 2 results in").tap();
  for (const table of [1, 2]) await winButtons(guest, table).first().tap();
  await button(guest, "Start round 2").tap();
  await expect(guest.getByText("Your seat")).toBeVisible();
  await show(guest, "Standings");
  await expect(button(guest, /End the night|Invite|People/)).toHaveCount(0);

  const link = host.getByRole("link", { name: /^Bunco night.*Under way/ });
  for (const path of ["/", "/history", "/night"]) {
    await host.goto(path);
    await expect(link).toBeVisible();
  }
  await link.tap();
  await expect(host.getByText("Roll for 2s")).toBeVisible();
  await expect(guest.getByText("You are standing in")).toHaveCount(0);
});
