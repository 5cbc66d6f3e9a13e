import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { chromiumOptions } from "./support/browser.ts";
import { test } from "./support/devices.ts";
import { button, joinAs, makeRoom, playTurn } from "./support/rooms.ts";
import { expect } from "./support/test.ts";

test.use({
  launchOptions: chromiumOptions(),
  serviceWorkers: "allow",
  allowedErrors: /net::ERR_|status of 502/,
});

const title = (page) => page.getByRole("heading", { level: 1 });
const isServed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a room that is reloaded during an outage says why, and comes back by itself", async ({
  page,
  context,
}) => {
  await makeRoom(page, "Ann", "Yahtzee");
  await isServed(page);
  await context.route("**/r/*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
  await page.reload();
  await expect(title(page)).toHaveText("The server isn't answering");
  await expect(page.getByText("Your seat is safe")).toBeVisible();
  await context.setOffline(true);
  await expect(title(page)).toHaveText("You're offline");
  await context.unrouteAll();
  await context.setOffline(false);
  await expect(button(page, "Start alone")).toBeVisible();
});

test("notifications are offered to someone who has to wait, and reach a service on loopback", async ({
  page: ann,
  context,
  newDevice,
  baseURL,
}) => {
  const port = Number(new URL(baseURL).port) + 1;
  const service = createServer((_, response) => response.writeHead(201).end()).listen(
    port,
    "127.0.0.1",
  );
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  // A real subscription would need the browser maker's service.
  await context.addInitScript(
    (subscription) => {
      const endpoint = subscription.endpoint + (sessionStorage.renewal ?? "");
      PushManager.prototype.subscribe = async () => ({
        toJSON: () => ({ ...subscription, endpoint }),
      });
    },
    { endpoint: `http://127.0.0.1:${port}/ann`, keys },
  );
  await context.grantPermissions(["notifications"]);
  const link = await makeRoom(ann, "Ann", "Yahtzee");
  const isSubscribing = (answer) =>
    answer.url().endsWith("/push") && answer.request().method() === "POST";
  try {
    await ann.getByRole("radio", { name: "Over days" }).click();
    const bo = await newDevice({ serviceWorkers: "block" });
    await joinAs(bo, link, "Bo");
    await button(ann, "Start the game").tap();
    await playTurn(ann);
    const subscribed = ann.waitForResponse(isSubscribing);
    await button(ann, "Notify me").tap();
    expect((await subscribed).status()).toBe(200);
    await expect(ann.getByLabel("Tell me when it's my turn")).toBeChecked();

    // The browser replaces its subscription, and Ann does not open the room again.
    await ann.evaluate(() => sessionStorage.setItem("renewal", "-renewed"));
    const renewed = ann.waitForResponse(
      (answer) => isSubscribing(answer) && answer.request().postData().includes("-renewed"),
    );
    await ann.goto("/rules");
    await renewed;
    await button(bo, "1 of 2 here").waitFor();
    const [[request]] = await Promise.all([once(service, "request"), playTurn(bo)]);
    expect([request.url, request.headers["content-encoding"]]).toEqual([
      "/ann-renewed",
      "aes128gcm",
    ]);
  } finally {
    service.close().closeAllConnections();
  }

  // A message for a worker that is still filling its cache would be dropped.
  await isServed(ann);
  const devTools = await context.newCDPSession(ann);
  const found = new Promise((resolve) =>
    devTools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devTools.send("ServiceWorker.enable");
  const code = link.slice(-6);
  const data = JSON.stringify({ title: "Your turn against Bo", code, topic: "turn" });
  await devTools.send("ServiceWorker.deliverPushMessage", {
    origin: baseURL,
    registrationId: (await found).registrationId,
    data,
  });
  const shown = async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, tag }) => [
      title,
      tag,
    ]);
  await expect.poll(() => ann.evaluate(shown)).toEqual([["Your turn against Bo", code]]);
  await ann.goto(link);
  await expect.poll(() => ann.evaluate(shown)).toEqual([]);
});
