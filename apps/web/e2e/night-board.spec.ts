import { test } from "./support/devices.ts";
import { button, endEarly, host, namesAt, share, show, winButtons } from "./support/nights.ts";
import { expect, expectAccessible } from "./support/test.ts";

const TV = { width: 1920, height: 1080 };
const FIRST = "Mary-Margaret Alexandria Bernadette Jo Gwendolyn Wilhelmina".split(" ");
const LAST = [
  ..."Featherstonehaugh Montgomery-Williams Montgomery-Wilkinson Ng Papadopoulos".split(" "),
  ..."Wojciechowski Ramachandran Abernathy-Smith Vanderhoeven Schwarzenberger".split(" "),
];
const SIXTY = LAST.flatMap((last) => FIRST.map((first) => `${first} ${last}`));
/** Names of the greatest length, in letters of very different widths. */
const HUNDRED = Array.from({ length: 100 }, (_, index) =>
  `${index} `.padEnd(40, ["W", "Anna-Maria", "il", "Montgomery"][index % 4]),
);

const seats = (board) => board.getByRole("region", { name: "Seats" }).getByRole("listitem");

/** The names that a part of the board shows now. Each must be whole, and of one size from 24px up. */
async function namesIn(board, part) {
  const shown = await board.locator(`${part} bdi:visible`).evaluateAll((all) =>
    all.map((name) => {
      const range = new Range();
      range.selectNodeContents(name);
      const isOnTop = (x, y) => document.elementFromPoint(x, y) === name;
      const isWhole = [...range.getClientRects()].every(
        ({ left, right, top, height }) =>
          isOnTop(left + 1, top + height / 4) && isOnTop(right - 1, top + (height * 3) / 4),
      );
      return { text: name.textContent, size: parseFloat(getComputedStyle(name).fontSize), isWhole };
    }),
  );
  expect(shown.filter(({ isWhole, size }) => !isWhole || size < 24)).toEqual([]);
  expect(new Set(shown.map(({ size }) => size)).size).toBeLessThan(2);
  const scroll = () => [
    document.documentElement.scrollHeight - innerHeight,
    document.documentElement.scrollWidth - innerWidth,
  ];
  expect(await board.evaluate(scroll)).toEqual([0, 0]);
  return shown.map(({ text }) => text);
}

/** The names on all pages of a part of the board, which it must turn by itself. */
async function namesOnAllPages(board, part, count) {
  const names = [];
  const pages = Number((await count.textContent()).split(" ").at(-1));
  for (let page = 0; page < pages; page++) {
    const before = await count.textContent();
    names.push(...(await namesIn(board, part)));
    await board.clock.runFor(8000);
    await expect(count).not.toHaveText(before);
  }
  return names.toSorted();
}

test("a second window shows sixty people at once, and follows the night to its awards @desktop", async ({
  page,
  context,
}) => {
  await host(page, SIXTY);
  const [winner] = await namesAt(page, 2);
  await show(page, "Seats");
  const [board] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Open the board" }).click(),
  ]);
  await board.setViewportSize(TV);
  await expect(board.getByRole("heading", { level: 1 })).toContainText("Roll for 1s");
  const inOrder = SIXTY.toSorted((a, b) => a.localeCompare(b));
  await expect.poll(() => namesIn(board, "li")).toEqual(inOrder);
  await expect(seats(board).filter({ hasText: `${winner},` })).toHaveText(`${winner}, table 2`);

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
  await expect(board.locator("li", { hasText: `${winner},` })).toHaveText(`${winner}, table 1`);
  // The leaders now take some of the width, so whether all sixty still fit depends on the font.
  expect((await namesIn(board, "li")).length).toBeGreaterThanOrEqual(30);
  expect(await namesIn(board, "aside")).toContain(winner);

  await endEarly(page);
  await expect(board.locator("dl")).toContainText(`Most Buncos: 1${winner}`);
  expect(await namesIn(board, "dl")).toContain(winner);
  await button(page, "Play for a pot").click();
  await page.getByLabel("Stake for each person").fill("5");
  await button(page, "Save").click();
  const owed = board.getByRole("complementary", { name: "Who is owed what" });
  // Of a pot of 300, this is five ninths for the Bunco and the die, and a thirtieth of a third.
  await expect(owed.locator("p").first()).toContainText(`${winner} 170`);
  expect(await namesIn(board, "aside")).toContain(winner);
  await expectAccessible(board);
});

test("a TV follows the room's link, and pages through a hundred long names by itself @desktop", async ({
  page,
  newDevice,
}) => {
  await share(page, HUNDRED);
  const board = await newDevice({ viewport: TV });
  await board.clock.install();
  await board.goto(page.url());
  const tv = board.getByRole("link", { name: "This is a TV" });
  await expect(tv).toBeInViewport();
  await tv.click();
  await expect(board.getByText("The seats show here once they are drawn.")).toBeVisible();
  await button(page, "Draw the seats").click();
  await expect(seats(board).first()).toBeVisible();
  await board.clock.pauseAt(Date.now() + 60_000);
  const count = board.getByText(/^Page [0-9]+ of/).first();
  expect(await namesOnAllPages(board, "li", count)).toEqual(HUNDRED.toSorted());

  // After one round, half of them tie for most wins and the others for most losses.
  for (let table = 1; table <= 25; table++)
    await winButtons(page, table).first().dispatchEvent("click");
  await expect(board.getByText("Move to your new table")).toBeVisible();
  expect(await namesIn(board, "aside")).not.toEqual([]);
  await endEarly(page);
  await expect(board.getByText("Game over")).toBeVisible();
  expect(await namesOnAllPages(board, "dl", count)).toEqual(HUNDRED.toSorted());
});
