import { expect, type Locator, type Page } from "@playwright/test";

/** A button whose name holds these words. */
export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole("button", { name });

/** A table's form. */
export const card = (page: Page, table: number): Locator =>
  page.getByRole("region", { name: table === 1 ? "Head table" : `Table ${table}`, exact: true });

/** The two buttons that name a table's winner. */
export const winButtons = (page: Page, table: number): Locator =>
  button(card(page, table), /they won/);

/** Goes to one of a night's views. */
export const show = (page: Page, view: string): Promise<void> =>
  button(page.getByRole("navigation"), view).click();

/** The names that are ticked in the set-up's list. */
export function ticked(page: Page): Promise<string[]> {
  return page
    .locator("li:has(:checked) > input")
    .evaluateAll((inputs) => inputs.map((input) => (input as HTMLInputElement).value));
}

/** Starts a night with real dice on one device. */
export async function host(page: Page, names: readonly string[], sets = 1): Promise<void> {
  await page.goto("/night");
  await page.getByLabel("Who is coming?").fill(names.join("\n"));
  await page.getByRole("radio", { name: `${sets}`, exact: true }).check();
  await button(page, "Draw the seats").click();
  await expect(page).toHaveURL(/\?game=/);
  await expect(card(page, 1)).toBeVisible();
}

/** Opens a shared night's lobby. */
export async function share(page: Page, names: readonly string[]): Promise<void> {
  await page.goto("/night");
  await page.getByLabel("Who is coming?").fill(names.join("\n"));
  await button(page, "Share with guests' phones").click();
  await expect(page.getByLabel("Link to this room")).toBeVisible();
}

/** The four names at a table, team by team. */
export async function namesAt(page: Page, table: number): Promise<string[]> {
  await winButtons(page, table).first().waitFor();
  const labels = await winButtons(page, table).evaluateAll((all) =>
    all.map(({ ariaLabel }) => ariaLabel ?? ""),
  );
  return labels.flatMap((label) => label.split(":")[0].split(" and "));
}

/** Goes straight to the awards. */
export async function endEarly(page: Page): Promise<void> {
  await show(page, "Standings");
  await button(page, "End the night early").click();
  await button(page, "End it now").click();
  await expect(page.getByRole("heading", { name: "The awards", exact: true })).toBeVisible();
}
