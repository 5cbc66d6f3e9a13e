import { test } from "./support/devices.ts";
import { button, endEarly, host, namesAt, share, show, winButtons } from "./support/nights.ts";
import { expect, expectAccessible } from "./support/test.ts";

const TV = { width: 1920, height: 1080 };
const FIRST = "Ann Beatrice Cy Dolores Ed Francesca Gus Henrietta Ivy Jo".split(" ");
const LAST = "Lee Oh Ng Diaz Evans Featherstonehaugh Park Ito Kowalski Smith-Jones".split(" ");
const HUNDRED = LAST.flatMap((last) => FIRST.map((first) => `${first} ${last}`));

const seats = (board) => board.getByRole("region", { name: "Seats" }).getByRole("listitem");
const namesOn = (board) => seats(board).locator("bdi").allTextContents();

/** How far the page scrolls, and the names that spill out of their rows. */
function overflowOf(board) {
  return board.evaluate(() => [
    document.documentElement.scrollHeight - innerHeight,
    document.documentElement.scrollWidth - innerWidth,
    ...[...document.querySelectorAll("li:has(bdi), dl div")]
      .filter((row) => row.scrollHeight > row.clientHeight + 2 || row.scrollWidth > row.clientWidth)
      .map((row) => row.textContent),
  ]);
}

test("a second window shows sixty people at once, and follows the night to its awards @desktop", async ({
  page,
  context,
}) => {
  const sixty = HUNDRED.slice(0, 60);
  await host(page, sixty);
  const [winner] = await namesAt(page, 2);
  await show(page, "Seats");
  const [board] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Open the board" }).click(),
  ]);
  await board.setViewportSize(TV);
  await expect(board.getByRole("heading", { level: 1 })).toContainText("Roll for 1s");
  expect(await namesOn(board)).toEqual(sixty.toSorted((a, b) => a.localeCompare(b)));
  await expect(seats(board).filter({ hasText: `${winner},` })).toHaveText(`${winner}, table 2`);
  expect(await overflowOf(board)).toEqual([0, 0]);

  await page.bringToFront();
  await show(page, "Tables");
  await button(page, `Add a Bunco for ${winner}`).click();
  await button(page, "Ring the bell").click();
  await expect(board.getByText("The bell has rung.")).toBeVisible();
  for (let table = 1; table <= 13; table++)
    await winButtons(page, table).first().dispatchEvent("click");
  await expect(board.getByRole("list", { name: "still out" }).getByRole("listitem")).toHaveText([
    "14",
    "15",
  ]);
  await expectAccessible(board);
  for (const table of [14, 15]) await winButtons(page, table).first().click();
  await expect(board.getByText("Move to your new table")).toBeVisible();
  await expect(seats(board).filter({ hasText: `${winner},` })).toHaveText(`${winner}, table 1`);

  await endEarly(page);
  await expect(board.locator("dl")).toContainText(`Most Buncos: 1${winner}`);
  expect(await overflowOf(board)).toEqual([0, 0]);
  await expectAccessible(board);
});

test("a TV follows the room's link, and pages through a hundred people by itself @desktop", async ({
  page,
  newDevice,
}) => {
  await share(page, HUNDRED);
  const board = await newDevice({ viewport: TV });
  await board.clock.install();
  await board.goto(page.url());
  await board.getByRole("link", { name: "show the board" }).click();
  await expect(board.getByText("The seats show here once they are drawn.")).toBeVisible();
  await button(page, "Draw the seats").click();
  const names = [];
  for (const number of [1, 2]) {
    await expect(board.getByText(`Page ${number} of 2`)).toBeVisible();
    names.push(...(await namesOn(board)));
    expect(await overflowOf(board)).toEqual([0, 0]);
    await board.clock.runFor(8000);
  }
  expect(names.toSorted()).toEqual(HUNDRED.toSorted());
});
