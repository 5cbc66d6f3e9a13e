import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { newGame } from "@rattlecup/client/match";
import { saveGame, scriptedDice } from "@rattlecup/engine";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { cells, chooseFile, gameOver, openHistory, yahtzeeAfter } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const COMMAND = fileURLToPath(new URL("../../tui/dist/rattlecup.js", import.meta.url));

function rattlecup(...args: string[]) {
  const env = { ...process.env, RATTLECUP_HOME: test.info().outputPath("home") };
  return JSON.parse(
    execFileSync(process.execPath, [COMMAND, ...args, "--json"], { env, encoding: "utf8" }),
  );
}

const wholeGame = (faces: string) =>
  yahtzeeAfter(...CATEGORIES.map((category) => [faces, category] as const));

/** A game of a short card, whose record says that its dice were fair. Nobody rolls twice, and Ann beats Bo. */
function fairGame(faces: string) {
  const { roll } = scriptedDice([...`${faces}11234`.repeat(7)].map(Number));
  const variant = { name: "Short", rolls: 2, lower: [{ id: "any", name: "Any", points: "sum" }] };
  const dice = { origin: { kind: "secure" }, roll };
  let game = newGame("yahtzee", { players: ["Ann", "Bo"], variant }, { dice });
  while (!game.isOver)
    game = game.after(
      game.legalMoves().find(({ type }) => type === "score") ?? { type: "roll", keep: [] },
    );
  return game;
}

test("a player's page has their skill, luck, boxes and record, and leads to practice @both", async ({
  page,
}) => {
  await openHistory(page);
  await expect(page.getByText("No finished games yet")).toBeVisible();
  for (const [index, game] of [
    fairGame("66554"),
    fairGame("66643"),
    wholeGame("12345"),
  ].entries()) {
    await chooseFile(page, saveGame(game));
    await expect(page.getByRole("link", { name: "Review" })).toHaveCount(index + 1);
  }
  await expect(page.getByRole("link", { name: "You 100 Set dice Not counted" })).toBeVisible();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download a spreadsheet" }).click();
  expect(
    readFileSync(await (await downloading).path(), "utf8")
      .trim()
      .split("\r\n"),
  ).toHaveLength(6);
  await page.getByLabel("Game", { exact: true }).selectOption("Short");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Stats for Ann" }).click();
  await expect(page.getByRole("definition")).toContainText(["2", "52", "51.0"]);
  await expect(
    page.getByRole("img", { name: /^(Points lost|Luck) in each game, from/ }),
  ).toHaveCount(2);
  await page.getByText("Show as a table").first().click();
  await expect(page.getByRole("table", { name: /^Points lost/ }).getByRole("row")).toHaveCount(3);
  await expect(cells(page, "Sixes").first()).toHaveText("15.0");
  await expect(cells(page, "Bo ")).toHaveText(["2", "0", "0"]);
  const practise = page.getByRole("link", { name: "Practise" }).first();
  await expect(practise).toHaveAttribute("href", /^\/practice\?name=Ann&habit=./);
  await expectAccessible(page);
});

test("a file from the terminal opens, and its download works in the terminal", async ({ page }) => {
  const file = test.info().outputPath("terminal.json");
  const { mean: total } = rattlecup(
    "simulate",
    "yahtzee",
    "--games",
    "1",
    "--seed",
    "x",
    "--save",
    file,
  );
  await openHistory(page);
  await chooseFile(page, readFileSync(file));

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download", exact: true }).tap();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^rattlecup-yahtzee.*\.json$/);
  expect(rattlecup("review", await download.path()).players[0].score).toBe(total);

  await page.getByRole("link", { name: "Open the game" }).tap();
  await expect(gameOver(page)).toBeVisible();
  await expect(cells(page, "Total")).toHaveText(String(total));
});

test("a file that an editor saved again is the same game, and a bad one harms nothing", async ({
  page,
}) => {
  const saved = saveGame(wholeGame("12345"));
  const indented = `\ufeff${JSON.stringify(JSON.parse(saved), null, 2).replaceAll("\n", "\r\n")}`;
  const files: [string | Buffer, string][] = [
    [saved, "is now in your history"],
    ["", "not a Rattlecup game"],
    [indented, "was in your history already"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), "not a Rattlecup game"],
    [Buffer.from(indented, "utf16le"), "was in your history already"],
    [saved.slice(0, 200), "damaged"],
    [saved.replace("[1,2,3,4,5]", "[6,6,6,6,6]"), "tampered with"],
    [saved.replace('"version":3', '"version":4'), "needs a newer Rattlecup"],
  ];
  await openHistory(page);
  for (const [contents, message] of files) {
    await chooseFile(page, contents);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(message);
  }
  await openHistory(page);
  await expect(page.getByRole("link", { name: "Review" })).toHaveCount(1);
});
