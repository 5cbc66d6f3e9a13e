import { test } from "./support/devices.ts";
import { button, endEarly, share, show, winButtons } from "./support/nights.ts";
import { expect } from "./support/test.ts";

const NAMES = ["Ann Lee", "Patricia", "Margaret Diaz", "Bo", "Jennifer", "Cy Evans", "Dolores"];

/** The words that are broken in two or lie outside their button or the screen. */
function faultsOn(page) {
  return page.evaluate(() => {
    const faults = document.documentElement.scrollWidth > 360 ? ["the page is too wide"] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { currentNode: text } = texts;
      const holder = text.parentElement;
      if (
        holder.closest(".unseen, script, textarea") ||
        getComputedStyle(holder).textOverflow === "ellipsis"
      )
        continue;
      const box = holder.closest("button, a, label, section")?.getBoundingClientRect();
      for (const { 0: word, index } of text.textContent.matchAll(/\p{L}+/gu)) {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, second] = range.getClientRects();
        const isOut = first && box && (first.left < box.left - 1 || first.right > box.right + 1);
        if (second || isOut) faults.push(`"${word}" in "${holder.textContent}"`);
      }
    }
    return faults;
  });
}

for (const percent of [150, 200]) {
  test(`every screen of a night holds at ${percent}% text`, async ({ page, newDevice }) => {
    const guest = await newDevice();
    const faults = new Set();
    const look = async (phone) => {
      await phone.addStyleTag({ content: `html { font-size: ${percent}% }` });
      for (const fault of await faultsOn(phone)) faults.add(fault);
    };
    await share(page, NAMES);
    await look(page);
    await guest.goto(page.url());
    await button(guest, "Patricia").waitFor();
    await look(guest);
    await button(guest, "Patricia").tap();
    await button(page, "Draw the seats").tap();
    await button(guest, "Add a mini Bunco for Patricia").tap();
    await button(page, "Add a Bunco for Margaret Diaz").tap();
    await winButtons(page, 1).first().tap();
    await look(guest);
    for (const view of ["Tables", "Seats", "Standings", "Correct", "People"]) {
      await show(page, view);
      if (view === "People") await button(page, "Rename Bo").waitFor();
      await look(page);
    }
    await endEarly(page);
    await button(page, "Play for a pot").tap();
    await page.getByLabel("Stake for each person").fill("5");
    await look(page);
    await button(page, "Save").tap();
    await look(page);

    await page.goto("/night");
    await page.getByLabel("Patricia is here").waitFor();
    await look(page);
    await page.getByLabel("Play on this screen").check();
    await button(page, "Draw the seats").tap();
    await button(page, "Auto-roll").waitFor();
    await look(page);
    await button(page, "Standings").tap();
    await look(page);
    expect([...faults]).toEqual([]);
  });
}
