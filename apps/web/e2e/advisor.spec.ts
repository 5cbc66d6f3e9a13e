import { expect, expectAccessible, test } from "./support/test.ts";

const advice = (page) => page.getByRole("region", { name: "Advice" });
const otherMoves = (page) => page.getByRole("region", { name: "Other moves" });
const bestMove = (page) => advice(page).getByRole("heading");
const box = (page, name) => page.getByRole("combobox", { name });

async function tapIn(page, faces) {
  for (const face of faces) await page.getByRole("button", { name: face, exact: true }).click();
}

test("a position is tapped in, and its address brings it back @both", async ({ page }) => {
  await page.goto("/advisor");
  await tapIn(page, "61616");
  await expect(bestMove(page)).toHaveText("Best move Keep 6 6 6");
  await expect(bestMove(page)).toBeInViewport({ ratio: 1 });
  await expect(otherMoves(page).getByRole("listitem").first()).toContainText(
    "Keep 1 6 6 6 costs 3.8 points",
  );
  await expectAccessible(page);

  await page.getByRole("radio", { name: "0", exact: true }).check();
  await box(page, "Sixes").selectOption("24");
  await page.getByRole("radio", { name: "No jokers" }).check();
  await expect(page).toHaveURL("/advisor?dice=61616&rolls-left=0&card=sixes=24&rules=none");
  await page.reload();
  await expect(bestMove(page)).toHaveText("Best move Score 25 in Full House");
  await expect(box(page, "Sixes")).toHaveValue("24");
  await otherMoves(page).getByText("9 other moves").click();
  await expect(otherMoves(page).getByRole("listitem")).toHaveCount(11);
});

test("a target changes the advice, stays in the address, and needs few open boxes", async ({
  page,
}) => {
  const card = "1s=3,2s=6,3s=9,4s=12,5s=15,6s=18,3k=20,4k=20,fh=25,ss=30,chance=20,yahtzee=50";
  await page.goto(`/advisor?dice=12346&rolls-left=1&card=${card}`);
  await expect(bestMove(page)).toHaveText("Best move Keep 1 2 3 4");
  await page.getByLabel("Target").fill("400");
  await expect(page).toHaveURL(/&target=400$/);
  await page.reload();
  await expect(advice(page)).toContainText(/Best move: succeeds .*an extra Yahtzee/);
  await expect(otherMoves(page)).toContainText("You need 137 more to reach 400.");
  await page.getByRole("button", { name: "Clear" }).tap();
  await expect(advice(page)).toContainText(/ignores your target.*up to 7 boxes open.*has 13/);
});

test("dice can be typed, with or without a die in focus @desktop", async ({ page }) => {
  await page.goto("/advisor?card=yahtzee=50&rolls-left=0");
  await expect(bestMove(page)).toBeVisible();
  await page.keyboard.type("44441");
  await page.getByRole("radio", { name: "Die 5: 1" }).check();
  await page.keyboard.type("4");
  await expect(bestMove(page)).toHaveText("Best move Score 20 in Fours (+100)");
});

test("an impossible position is refused with the reason, and can be put right", async ({
  page,
}) => {
  await page.goto("/advisor?dice=1166&card=Twos:7");
  const refusal = advice(page).getByRole("alert");
  await expect(refusal).toHaveText("Expected 5 dice, but got 4.");
  await tapIn(page, "6");
  await expect(refusal).toHaveText("Twos can hold 0, 2, 4, 6, 8 or 10, not 7.");
  await expectAccessible(page);
  await box(page, "Twos").selectOption("6");
  await expect(bestMove(page)).toHaveText("Best move Keep 6 6 6");

  for (const [query, reason] of [
    ["dice=11667", 'A die shows 1 to 6, not "7".'],
    ["rolls-left=3", "The choices for the rolls left are 2, 1 and 0."],
    ["target=lots", "A target is a whole number from 0 to 100000."],
    ["rules=house", "The choices for the rules are forced, free and none."],
    ["card=<b>x</b>=1", 'There is no box called "<b>x</b>".'],
  ]) {
    await page.goto(`/advisor?${query}`);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(reason);
  }
});

test("one unreadable entry costs only itself, and its warning outlasts the next tap", async ({
  page,
}) => {
  await page.goto("/advisor?dice=11666&rolls-left=0&card=sixes=24,chance=22.");
  await tapIn(page, "1");
  await expect(page.getByRole("main").getByRole("alert")).toContainText('not "chance=22."');
  await expect(box(page, "Sixes")).toHaveValue("24");
  await expect(bestMove(page)).toHaveText("Best move Score 25 in Full House");
});

test("the advice stays in view with the card, which can be cleared, put back and shared", async ({
  page,
}) => {
  await page.goto("/advisor?dice=11666&card=sixes=24");
  await box(page, "Yahtzee").scrollIntoViewIfNeeded();
  for (const part of [bestMove(page), box(page, "Ones"), box(page, "Yahtzee")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Clear" }).tap();
  await expect(box(page, "Sixes")).toHaveValue("");
  await page.getByRole("button", { name: "Undo clear" }).tap();
  await page.getByRole("button", { name: "Share" }).tap();
  await expect(page.getByLabel("Your position", { exact: true })).toHaveValue(
    /^http.*\/advisor\?dice=11666&rolls-left=2&card=sixes=24$/,
  );
});

test("a coach that fails to start can be tried again", async ({ page }) => {
  await page.addInitScript(() => {
    const RealWorker = Worker;
    window.Worker = class {
      constructor() {
        window.Worker = RealWorker;
        throw new Error("Out of memory");
      }
    };
  });
  await page.goto("/advisor?dice=11666");
  await expect(advice(page).getByRole("alert")).toContainText("The coach couldn't start");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(bestMove(page)).toHaveText("Best move Keep 6 6 6");
});
