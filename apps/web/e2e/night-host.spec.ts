import { readFileSync } from "node:fs";
import { button, card, endEarly, host, show, ticked, winButtons } from "./support/nights.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const THIRTEEN = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Mae".split(" ");
const EIGHT = THIRTEEN.slice(0, 8);

const title = (page) => page.getByRole("heading", { level: 1 });
const teams = (page) =>
  button(page, /they won/).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

async function finishRound(page, tables) {
  for (let table = 1; table <= tables; table++) await winButtons(page, table).first().click();
  await button(page, /^Start/).click();
}

/** The standings' columns of wins, losses, Buncos and mini Buncos, each added up. */
async function totals(page) {
  await show(page, "Standings");
  const cells = await page.getByRole("cell").allTextContents();
  return [0, 1, 2, 3].map((column) =>
    cells.reduce((sum, cell, n) => sum + (n % 4 === column ? Number(cell) : 0), 0),
  );
}

test("a night of 13 people and two sets takes a tap a table, a tap a mark and one to go on", async ({
  page,
}) => {
  await host(page, THIRTEEN, 2);
  await expect(page.getByText("Ghost", { exact: true })).toHaveCount(3);
  await expectAccessible(page);
  for (let played = 0; played < 12; played++) {
    const [set, round] = [Math.floor(played / 6) + 1, (played % 6) + 1];
    await expect(title(page)).toHaveText(`Set ${set}, round ${round}`);
    await expect(page.getByText(`Roll for ${round}s`)).toBeVisible();
    await button(page, "Add a mini Bunco for Bo").tap();
    if (played === 3) await button(page, "Add a Bunco for Mae").tap();
    for (const table of [3, 1, 4, 2])
      await winButtons(page, table)
        .nth((played + table) % 2)
        .tap();
    if (played === 7) {
      await page.reload();
      await expect(button(page, /they won/).and(page.locator("[aria-pressed=true]"))).toHaveCount(
        4,
      );
    }
    await button(page, played === 11 ? "See the awards" : /^Start/).tap();
  }
  await expect(title(page)).toHaveText(/^Bunco night, \w+ \d+, 20\d\d$/);
  await expect(page.getByText("Game over")).toBeVisible();
  await expect(page.locator("dl")).toContainText("Most Buncos: 1Mae");
  await expect(page.locator("dl")).toContainText("Most mini Buncos: 12Bo");
  await expect(page.locator("dl")).toContainText("Travelling dieMae");
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download as CSV").click(),
  ]);
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n")
    .slice(1);
  const rounds = rows
    .map((row) => row.split(","))
    .map(([, , wins, losses]) => Number(wins) + Number(losses));
  expect(rounds).toEqual(Array(13).fill(12));

  await button(page, "New night").click();
  await expect.poll(() => ticked(page)).toEqual(THIRTEEN);
  await expect(page.getByRole("radio", { name: "2", exact: true })).toBeChecked();
});

test("fast taps mark one and Add marks more, which outlast a reload, and 15 to 15 asks for a roll-off", async ({
  page,
}) => {
  await host(page, EIGHT.slice(0, 4));
  const add = button(page, "Add a mini Bunco for Ann");
  await add.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y } = await add.boundingBox();
  for (let taps = 0; taps < 5; taps++) await page.touchscreen.tap(x + 20, y + 20);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await expect(card(page, 1)).toContainText("Ann: 1 mini Bunco");
  await expect(page.getByText("For another, tap Add below.")).toBeInViewport();
  for (let taps = 0; taps < 4; taps++) await add.tap();
  await page.reload();
  await expect(card(page, 1)).toContainText("Ann: 5 mini Buncos");

  await page.getByText("Scores, if you keep them").click();
  for (const team of [0, 1])
    await page
      .getByLabel(/^Score of/)
      .nth(team)
      .fill("15");
  await button(page, "Enter the scores").click();
  await expect(card(page, 1).getByRole("alert")).toContainText("It's 15 to 15: roll off");
  await expectAccessible(page);
  await button(page, /won the roll-off/)
    .last()
    .click();
  expect(await totals(page)).toEqual([2, 2, 0, 5]);
});

test("a wrong Bunco is corrected two rounds later, and nobody moves @both", async ({ page }) => {
  await host(page, EIGHT);
  await button(page, "Add a Bunco for Ann").click();
  await button(page, "Add a Bunco for Bo").click();
  await finishRound(page, 2);
  await finishRound(page, 2);
  await expect(title(page)).toHaveText("Round 3");
  const seats = await teams(page);
  expect(seats).toHaveLength(4);

  await show(page, "Correct");
  await page.getByLabel("Round to correct").selectOption("Round 1");
  await page.getByRole("radio", { name: "Ann" }).check();
  await expectAccessible(page);
  await button(page, "Remove a Bunco from Ann").click();
  await winButtons(page, 1).last().click();
  await expect(winButtons(page, 1).last()).toHaveAttribute("aria-pressed", "true");
  expect(await totals(page)).toEqual([8, 8, 1, 0]);
  await expect(page.getByRole("row", { name: /has the die/ })).toContainText("Bo");
  await show(page, "Tables");
  expect(await teams(page)).toEqual(seats);
});

test("people come late and leave early, and the night can end early", async ({ page }) => {
  await host(page, EIGHT);
  await finishRound(page, 2);
  await show(page, "People");
  await page.getByLabel("A latecomer's name").fill("ann");
  await button(page, /^Add$/).click();
  await expect(page.getByText("ann is already here")).toBeVisible();
  await page.getByLabel("A latecomer's name").fill("<b>Zoë</b>");
  await button(page, /^Add$/).click();
  await expectAccessible(page);
  await button(page, "Change the seats").click();
  await expect(page.getByText("<b>Zoë</b>", { exact: true })).toBeVisible();
  await winButtons(page, 3).first().click();

  await show(page, "People");
  await button(page, "Bo is leaving").click();
  await show(page, "Tables");
  await finishRound(page, 2);
  await show(page, "Seats");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Head table", "Table 2"]);
  await expectAccessible(page);

  await endEarly(page);
  const [wins, losses] = await totals(page);
  expect(wins + losses).toBe(8 + 9);
  await button(page, "Undo").click();
  await expect(page.getByText("Took back the end of the night.")).toBeVisible();
  await expect(title(page)).toHaveText("Round 3");
});

test("the host jumps to the missing tables, and takes a winner back", async ({ page }) => {
  await host(page, THIRTEEN);
  for (const table of [1, 3]) await winButtons(page, table).first().tap();
  await expect(card(page, 3).getByRole("heading")).toHaveText("Table 3, finished");
  for (const table of [2, 4, 2]) {
    await button(page, "Waiting for tables 2 and 4").tap();
    await expect(card(page, table).getByRole("heading")).toBeInViewport();
  }
  await button(page, "Take back the winner at Table 3").tap();
  await expect(button(page, "Waiting for tables 2, 3 and 4")).toBeVisible();
});

test("marks outlast new seats and an early end, and the pot is shared out to the last cent", async ({
  page,
}) => {
  await host(page, EIGHT.slice(0, 7));
  for (const name of ["Ann", "Bo", "Cy"]) await button(page, `Add a Bunco for ${name}`).tap();
  await show(page, "People");
  await page.getByLabel("A latecomer's name").fill("Lou");
  await button(page, /^Add$/).tap();
  await button(page, "Change the seats").tap();
  await endEarly(page);
  await button(page, "Play for a pot").tap();
  await page.getByLabel("Stake for each person").fill("$2.50");
  await page.getByLabel("Most Buncos", { exact: true }).fill("50");
  await button(page, "Save").tap();
  await expect(page.getByText("The shares add up to 110%")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Most wins", { exact: true }).fill("20");
  await button(page, "Save").tap();
  await expect(page.getByText("The pot is 20, from 8 people at 2.50 each.")).toBeVisible();
  await expect(page.locator("dl")).toContainText("Prize: 5.55 each, but 5.56 for Ann and Bo");
  await expect(page.locator("dl")).toContainText("Prize: 3.33");
  await page.getByLabel("The tie for most buncos").selectOption("Cy won a roll-off");
  await expect(page.locator("dl")).toContainText("by a roll-offCyPrize: 16.67");
  const owed = page.getByRole("list", { name: "Who is owed what" }).getByRole("listitem");
  await expect(owed).toHaveText(["Cy 20 Most Buncos, Travelling die"]);
  await expect(page.getByText("so their share was spread over the other awards")).toBeVisible();

  await button(page, "Who didn't come?").tap();
  await page.getByRole("checkbox", { name: "Di" }).check();
  await button(page, "Done").tap();
  await button(page, "Change the prizes").tap();
  await page.getByLabel("Held back for supplies").fill("2.50");
  await page.getByRole("radio", { name: "Amounts" }).check();
  await page.getByLabel("Most Buncos", { exact: true }).fill("10");
  await page.getByLabel("Travelling die").fill("5");
  await page.getByLabel("One prize for each person").check();
  await expect(page.getByText("The pot is 17.50. The prizes come to 15 of 15.")).toBeInViewport();
  await button(page, "Save").tap();
  await expect(owed).toHaveText(["Cy 10 Most Buncos", "Bo 5 Travelling die"]);
  await expectAccessible(page);
  await button(page, "Take the night up again").tap();
  await expect(title(page)).toHaveText("Round 1");
});

test("a corrected name and a latecomer are on next month's list", async ({ page }) => {
  await host(page, ["Ann", "Bo", "Cy", "Patrica"]);
  await button(page, "Add a Bunco for Patrica").tap();
  await show(page, "People");
  await button(page, "Rename Patrica").tap();
  await page.getByLabel("Name", { exact: true }).fill("Patricia");
  await button(page, "Save").tap();
  await page.getByLabel("A latecomer's name").fill("Lou");
  await button(page, /^Add$/).tap();
  await show(page, "Tables");
  await expect(card(page, 1)).toContainText("Patricia: 1 Bunco");
  await button(page, "New night").tap();
  await expect.poll(() => ticked(page)).toEqual(["Ann", "Bo", "Cy", "Patricia"]);
  await page.getByLabel("Lou is here").check();
  await expect(page.getByText("5 people")).toBeVisible();
});

test("the bell sounds, and the screen is kept awake", async ({ page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    for (const [owner, name] of [
      [OscillatorNode.prototype, "start"],
      [WakeLock.prototype, "request"],
    ]) {
      const real = owner[name];
      owner[name] = function (...args) {
        window.calls.push(name);
        return real.apply(this, args);
      };
    }
  });
  await host(page, EIGHT);
  await expect.poll(() => page.evaluate(() => window.calls)).toEqual(["request"]);
  await button(page, "Ring the bell").click();
  await expect(page.getByText("Ding ding!")).toBeVisible();
  expect(await page.evaluate(() => window.calls)).toContain("start");
});

test("set-up reads a file, points out a repeated name, and prints @desktop", async ({ page }) => {
  const load = (text) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await page.goto("/night");
  await load("Bunco club\r\nNo;Name\r\n1;Zoë\r\n2;Ann\r\n3;Bo\r\n4;ann\r\n");
  await expect(page.getByText('More than one person is called "Ann"')).toHaveCount(2);
  await expectAccessible(page);
  await load("%PDF");
  await expect(page.getByText("This isn't a text file")).toBeVisible();
  await expect(page.getByLabel("Who is coming?")).toHaveValue(/Zoë/);
  await load(THIRTEEN.map((name) => `${name},Lee`).join("\n"));
  await page.getByRole("radio", { name: /Column 1 and Column 2 together/ }).check();
  await button(page, "Continue").click();
  await expect(page.getByText("13 people: 4 tables, with 3 ghosts.")).toBeVisible();

  await button(page, "Print score sheets and table cards").click();
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "0.5in", bottom: "0.5in" } });
    // Sixteen sheets at four a page, and four cards at two a page.
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(6);
  }
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("a night is hosted, printed and exported offline", async ({ page, context }) => {
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await host(page, EIGHT);
    await finishRound(page, 2);
    await page.reload();
    expect(await totals(page)).toEqual([4, 4, 0, 0]);
    await Promise.all([page.waitForEvent("download"), button(page, "Download as CSV").click()]);
    await show(page, "Seats");
    await button(page, "Print score sheets and table cards").click();
    await expect(page.getByRole("table")).toHaveCount(8);
  });
});
