import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "./support/test.ts";

/** A page with the history's listener and one overlay that can be opened, and no router. */
const PAGE = `
  import { createElement } from "react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";
  import { HistoryListener, useBackToClose } from "./back.ts";

  const mount = () => createRoot(document.createElement("div"));
  const [listener, overlay] = [mount(), mount()];
  const close = () => flushSync(() => overlay.render(null));
  const Overlay = () => useBackToClose(close);
  flushSync(() => listener.render(createElement(HistoryListener)));
  globalThis.openAndClose = () => {
    flushSync(() => overlay.render(createElement(Overlay)));
    close();
  };
`;

test("Back from a rematch reaches the first room's address, after a dialog in each", async ({
  page,
}) => {
  const resolveDir = fileURLToPath(new URL("../src/ui", import.meta.url));
  const bundle = await build({ stdin: { contents: PAGE, resolveDir }, bundle: true, write: false });
  const html = { contentType: "text/html", body: `<link rel="icon" href="data:,">` };
  await page.route("/first", (route) => route.fulfill(html));
  await page.goto("/first");
  await page.addScriptTag({ content: bundle.outputFiles[0].text });

  await page.evaluate(() => {
    openAndClose();
    // A room is entered without loading a page.
    history.pushState(null, "", "/rematch");
    openAndClose();
    history.back();
  });
  await page.waitForFunction(() => navigation.currentEntry.index === 1);
  expect(await page.evaluate(() => location.pathname)).toBe("/first");
});
