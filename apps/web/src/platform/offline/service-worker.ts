import { type PrecacheEntry, Serwist, type SerwistPlugin } from "serwist";
import { closeNotifications } from "./notifications.ts";
import { renewPushRooms } from "./push-rooms.ts";

declare const self: ServiceWorkerGlobalScope & { __SW_MANIFEST: PrecacheEntry[] };

// A web worker's settings travel in its URL's fragment, which a cached response would replace.
const keepWorkerUrls: SerwistPlugin = {
  handlerWillRespond: ({ request, response }) =>
    request.destination === "worker" ? new Response(response.body, response) : response,
};

const serwist = new Serwist({
  precacheEntries: self.__SW_MANIFEST,
  precacheOptions: {
    ignoreURLParametersMatching: [/.*/],
    plugins: [keepWorkerUrls],
    concurrency: 6,
  },
  clientsClaim: true,
});

// Other pages need the server. Requests to /api match no route, and so go past this worker.
serwist.registerCapture(
  ({ request, url }) => request.mode === "navigate" && !url.pathname.startsWith("/api/"),
  async ({ request }) => {
    const answer = await fetch(request).catch(() => undefined);
    // From 502 up, a proxy is saying that the server behind it is down.
    if (answer && answer.status < 502) return answer;
    return (await serwist.matchPrecache("/offline")) ?? answer ?? Response.error();
  },
);

// A new release waits while any other tab is open, since a game there may need the old one's files.
self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
});

async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.every(({ url }) => new URL(url).pathname === "/")) await self.skipWaiting();
}

/** What the server sends. */
interface Message {
  readonly title: string;
  readonly code: string;
  readonly topic: string;
}

self.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json() ?? {})));

async function notify({ title, code, topic }: Message): Promise<void> {
  // A room's new notification replaces its last. iOS ignores the tag that should see to that.
  await closeNotifications(self.registration, code).catch(() => undefined);
  const options = {
    body: `Room ${code}`,
    tag: code,
    data: topic,
    renotify: true,
    icon: "/icons/192",
  };
  await self.registration.showNotification(title, options);
}

self.addEventListener("pushsubscriptionchange", (event) =>
  event.waitUntil(renewPushRooms(self.registration.pushManager)),
);

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showRoom(`/r/${encodeURIComponent(event.notification.tag)}`));
});

async function showRoom(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}

serwist.addEventListeners();
