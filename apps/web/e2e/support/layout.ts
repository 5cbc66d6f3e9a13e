import { expect, type Locator, type Page } from "@playwright/test";

const CONTROLS = "a, button, select";

/** The area that something takes up on the screen. */
export async function areaOf(part: Locator): Promise<DOMRect> {
  return part.evaluate((element) => element.getBoundingClientRect().toJSON());
}

/** Fails if any link or button lies in that area of the screen, outside the score card. */
export async function expectNoControlIn(page: Page, area: DOMRect): Promise<void> {
  const found = await page.locator(`:is(${CONTROLS}):not(table *)`).evaluateAll(
    (controls, area) =>
      controls
        .filter((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          return left < area.right && right > area.left && top < area.bottom && bottom > area.top;
        })
        .map((control) => control.textContent),
    area,
  );
  expect(found).toEqual([]);
}

/** Fails if a game doesn't fit its screen, so that the page or the sheet of scores would scroll. */
export async function expectNoScrolling(page: Page): Promise<void> {
  const overflow = await page
    .locator("html, main > [tabindex]")
    .evaluateAll((parts) =>
      parts.flatMap((part) => [
        part.scrollWidth - part.clientWidth,
        part.scrollHeight - part.clientHeight,
      ]),
    );
  expect(overflow).toEqual([0, 0, 0, 0]);
  expect(await page.evaluate(() => innerWidth)).toBe(page.viewportSize()?.width);
}
