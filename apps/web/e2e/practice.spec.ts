import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { box, dice, openGame, yahtzeeAfter } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const next = (page) => page.getByRole("button", { name: "Next position" });

test("a newcomer gets the solver's positions, by touch and by keys @both", async ({ page }) => {
  await page.goto("/practice");
  await expect(page.getByText("The obvious move is wrong here.")).toBeVisible();
  await expectAccessible(page);
  // The first position is 2 3 5 5 6, where the pair is best.
  for (const position of [2, 3]) await dice(page).nth(position).click();
  await page.getByRole("button", { name: "Keep these and roll" }).click();
  await expect(page.getByRole("region", { name: "Right!" })).toContainText(
    /Keep 5 5 best Plays for/,
  );
  await expect(next(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expect(page.getByText("No rolls left.")).toBeVisible();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("This position will come back.")).toBeVisible();
  await expect(page.getByText("1 of 2 right")).toBeVisible();

  await page.getByRole("button", { name: "Change player" }).click();
  await expectAccessible(page);
  await page.getByLabel("Someone else").pressSequentially("Bo 2\n");
  await expect(page.getByText("Bo 2 · none due today")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Bo 2 · none due today")).toBeVisible();
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Practice 1 position due" })).toBeVisible();
});

test("one's own worst mistake comes first, and waits for another day once it is right", async ({
  page,
}) => {
  const turns = CATEGORIES.map((one) => [one === "ones" ? "66666" : "12246", one] as const);
  await openGame(page, yahtzeeAfter(...turns));
  await page.goto("/practice");
  await expect(page.getByText("This is from one of your games.")).toBeVisible();
  await page.getByRole("button", { name: "My habits" }).tap();
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText(
    /Scoring too soon.*made 12 times/,
  );
  await page.getByRole("button", { name: "Close" }).tap();

  for (let tap = 0; tap < 2; tap++) await box(page, "Yahtzee").tap();
  await expect(page.getByRole("region", { name: "Right!" })).toContainText(
    "In your game you chose: Take a 0 in Ones. This position will come back in 2 days.",
  );
  await page.reload();
  await expect(dice(page).first()).toHaveAccessibleName("Die 1: 1");
  await expect(page.getByText("1 of 1 right")).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 3 * 24 * 60 * 60 * 1000);
  await page.goto("/");
  await page.getByRole("link", { name: "Practice 1 position due" }).tap();
  await expect(page.getByText("You got this right last time.")).toBeVisible();

  await page.getByRole("button", { name: "My habits" }).tap();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Practise: Scoring too soon" }).tap();
  await expect(page).toHaveURL(/\?name=\w+&habit=stopped-early$/);
  await page.reload();
  await expect(page.getByText("Only: Scoring too soon")).toBeVisible();
});
