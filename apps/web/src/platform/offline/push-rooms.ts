/**
 * The rooms that this browser wants notifications from. The list is kept in a cache because the
 * service worker, which hears that a subscription has changed, can't read `localStorage`.
 */
const CACHE = "rattlecup-push-1";

/** A seat in a room of this site. */
interface Seat {
  readonly code: string;
  readonly token: string;
}

/** A listed seat, with the address at which its room last heard that this browser is. */
interface Listed extends Seat {
  readonly endpoint?: string;
}

/** Makes these the seats whose rooms are told of this browser's subscription. */
export async function listPushRooms(seats: readonly Seat[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const listed = await listedIn(cache);
  const isAmong = (some: readonly Seat[], { code, token }: Seat): boolean =>
    some.some((other) => other.code === code && other.token === token);
  for (const seat of listed) if (!isAmong(seats, seat)) await cache.delete(pathOf(seat));
  for (const { code, token } of seats) {
    if (!isAmong(listed, { code, token })) await list(cache, { code, token });
  }
}

/** Subscribes again if need be, and tells each listed room that has not heard of the subscription. */
export async function renewPushRooms(pushManager: PushManager): Promise<void> {
  const cache = await caches.open(CACHE);
  const listed = await listedIn(cache);
  const current = (await pushManager.getSubscription()) ?? (await subscribe(pushManager, listed));
  if (!current) return;
  const subscription = current.toJSON();
  const { endpoint } = subscription;
  const tell = async (seat: Listed): Promise<void> => {
    const { status } = await call(seat, { method: "POST", body: JSON.stringify({ subscription }) });
    // A busy or broken server is asked again next time, but a refusal would only be repeated.
    if (status < 500 && status !== 429) await list(cache, { ...seat, endpoint });
  };
  await Promise.allSettled(listed.filter((seat) => seat.endpoint !== endpoint).map(tell));
}

/** Subscribes with the site's key, from the first room that gives it. */
async function subscribe(
  pushManager: PushManager,
  seats: readonly Seat[],
): Promise<PushSubscription | undefined> {
  for (const seat of seats) {
    const { key }: { key?: string | null } = await (await call(seat)).json();
    if (key) return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  }
  return undefined;
}

async function listedIn(cache: Cache): Promise<Listed[]> {
  return Promise.all((await cache.matchAll()).map((entry) => entry.json()));
}

function list(cache: Cache, seat: Listed): Promise<void> {
  return cache.put(pathOf(seat), new Response(JSON.stringify(seat)));
}

function call(seat: Seat, init?: RequestInit): Promise<Response> {
  const headers = { authorization: `Bearer ${seat.token}`, "content-type": "application/json" };
  return fetch(pathOf(seat), { ...init, headers });
}

function pathOf({ code }: Seat): string {
  return `/api/rooms/${code}/push`;
}
