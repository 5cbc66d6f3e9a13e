import { readFileSync } from "node:fs";
import { button, namesAt, ticked } from "./support/nights.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const LISTS = "../../packages/client/test/games/night/lists";
const load = (page, name) => page.locator("[type=file]").setInputFiles(`${LISTS}/${name}`);

test("a sign-up sheet is shown as it was read, and one without names gets a question", async ({
  page,
}) => {
  await page.goto("/night");
  await load(page, "no-names.csv");
  await expect(page.getByRole("group", { name: "Which column holds the names?" })).toBeVisible();
  expect(await ticked(page)).toEqual([]);
  await load(page, "regrets.xlsx");
  await expect.poll(() => ticked(page)).toEqual(["Ann Lee", "Bo Chen", "Cy Diaz", "Di Evans"]);
  await expect(page.getByText("Attending: No")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Ed Ford is here").check();
  await page.getByLabel("Name 2").fill("Annie");
  await button(page, "Forget Bo Chen").tap();
  await button(page, "Draw the seats").tap();
  expect((await namesAt(page, 1)).sort()).toEqual(["Annie", "Cy Diaz", "Di Evans", "Ed Ford"]);
});

test("a large workbook opens under the security policy, and next month's pasted sheet replaces it", async ({
  page,
}) => {
  const response = await page.goto("/night");
  expect(response.headers()["content-security-policy"]).not.toContain("blob:");
  await load(page, "formatted.xlsx");
  await expect(page.getByText("8 people: 2 tables.")).toBeVisible();
  await expect(page.getByText('Read from the sheet "Sheet".')).toBeVisible();
  await page.reload();

  await page
    .getByLabel("Who is coming?")
    .fill(readFileSync(`${LISTS}/maybe-and-guest.csv`, "utf8"));
  const question = page.getByRole("group", { name: "Which answers mean “coming”?" });
  await button(page, "Draw the seats").tap();
  await expect(question).toBeInViewport();
  await expectAccessible(page);
  await question.getByLabel("Maybe").check();
  await button(page, "Use these answers").tap();
  const offer = page.getByLabel("Tina Cruz is here");
  const place = () => offer.evaluate((box) => Math.round(box.getBoundingClientRect().y + scrollY));
  const before = await place();
  await offer.check();
  expect(await place()).toBe(before);
  expect((await ticked(page)).join()).toBe(
    "Ann Lee,Bea Cruz,Tina Cruz,Dee Park,Fran Hill,Gail Ross,Ida Moss",
  );
});
