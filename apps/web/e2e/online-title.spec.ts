import { button, makeRoom, playTurn } from "./support/rooms.ts";
import { expect, test } from "./support/test.ts";

/** Notes the most titles that the document has ever had at once in a room. */
function countTitles() {
  window.mostTitles = 0;
  new MutationObserver(() => {
    if (!location.pathname.startsWith("/r/")) return;
    window.mostTitles = Math.max(window.mostTitles, document.querySelectorAll("title").length);
  }).observe(document, { childList: true, subtree: true });
}

// With a second title, which one the tab shows would depend on which of them came last.
async function expectOnlyTitle(page, title) {
  await expect(page).toHaveTitle(title);
  // The page's metadata comes in one piece, so no title can follow this.
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  expect(await page.evaluate(() => window.mostTitles)).toBe(1);
}

test("a room has one title, which follows the turn however the room was reached", async ({
  page,
  request,
}) => {
  await page.addInitScript(countTitles);
  const code = (await makeRoom(page, "Ann", "Yahtzee")).slice(-6);
  const waiting = `Yahtzee ${code} · Rattlecup`;
  await expectOnlyTitle(page, waiting);
  await request.post(`/api/rooms/${code}/join`, { data: { name: "Bo" } });
  await button(page, "Start the game").tap();
  await expectOnlyTitle(page, `Your turn · ${waiting}`);

  await page.goBack();
  await expect(page).toHaveTitle("Play by link · Rattlecup");
  await page.goForward();
  await expectOnlyTitle(page, `Your turn · ${waiting}`);
  await page.reload();
  await expectOnlyTitle(page, `Your turn · ${waiting}`);
  await playTurn(page);
  await expectOnlyTitle(page, waiting);
});

test("a room's link has a preview for a chat app, which runs no script", async ({ request }) => {
  const answer = await request.get("/r/KTB4XW", { headers: { "user-agent": "WhatsApp/2.25" } });
  const [head] = (await answer.text()).split("</head>");
  const preview = (name) => RegExp(`<meta property="og:${name}" content="(.*?)"`).exec(head)?.[1];
  expect(head.match(/(?<=<title>).*?(?=<)/g)).toEqual(["Join the game · Rattlecup"]);
  expect(preview("title")).toBe("Join the game · Rattlecup");
  expect(preview("description")).toContain("You are invited");
  expect(preview("image")).toContain("/opengraph-image");
});
