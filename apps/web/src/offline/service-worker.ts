import { type PrecacheEntry, Serwist, type SerwistPlugin } from "serwist";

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
  ({ request }) =>
    fetch(request).catch(async () => (await serwist.matchPrecache("/offline")) ?? Response.error()),
);

// A new release waits while any other tab is open, since a game there may need the old one's files.
self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
});

async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.every(({ url }) => new URL(url).pathname === "/")) await self.skipWaiting();
}

serwist.addEventListeners();
