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

test("finished games give the best, the average and charts of scores and points lost @both", async ({
  page,
}) => {
  await openHistory(page);
  await expect(page.getByText("No finished games yet")).toBeVisible();
  for (const [index, faces] of ["12345", "22333"].entries()) {
    await chooseFile(page, saveGame(wholeGame(faces)));
    await expect(page.getByRole("link", { name: "Review" })).toHaveCount(index + 1);
  }
  await expect(page.getByRole("definition")).toHaveText([
    "2",
    "100",
    "82.0",
    "0%",
    "of games",
    "0%",
    "of games",
  ]);
  await expect(page.getByRole("img", { name: "Scores: 100, 64" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Points lost to choices: \d+, \d+$/ })).toBeVisible();
  await expectAccessible(page);
});

test("each player has figures of their own, below the games", async ({ page }) => {
  // Ann rolls five alike in the upper boxes and in Yahtzee, and Bo never does.
  const rolls = CATEGORIES.flatMap((category, index) => {
    const alike = category === "yahtzee" ? 6 : index + 1;
    const ann = alike > 6 ? [1, 1, 2, 2, 4] : Array(5).fill(alike);
    return [...ann, 1, 2, 3, 4, 5];
  });
  let game = newGame("yahtzee", { players: ["Ann", "Bo"] }, { dice: scriptedDice(rolls) });
  for (const category of CATEGORIES.flatMap((category) => [category, category])) {
    game = game.after({ type: "roll", keep: [] }).after({ type: "score", category });
  }
  await openHistory(page);
  await chooseFile(page, saveGame(game));
  await expect(page.getByRole("cell")).toHaveText([
    ...["1", "200", "200.0", "1 of 1", "100%", "100%"],
    ...["1", "100", "100.0", "0 of 1", "0%", "0%"],
  ]);
  await openHistory(page);
  await expect(page.getByRole("link", { name: "Review" })).toBeInViewport();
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
  await expect(page.getByRole("definition")).toContainText(["1", "100", "100.0"]);
});
