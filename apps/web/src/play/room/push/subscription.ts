import { ask, roomUrl, type Ticket } from "@rattlecup/client/online";
import * as v from "valibot";
import { listPushRooms } from "../../../platform/offline/push-rooms.ts";
import { renewRooms } from "./upkeep.ts";

const keySchema = v.object({ key: v.nullable(v.string()) });

/** Whether this browser can show notifications from a site. An iPhone can only from the home screen. */
export function canPush(): boolean {
  return "PushManager" in window && "Notification" in window && "serviceWorker" in navigator;
}

/** The site's public key, or null if it sends no notifications. */
export async function pushKeyFor(ticket: Ticket): Promise<string | null> {
  return (await ask(`${roomUrl(ticket)}/push`, keySchema, { token: ticket.token })).key;
}

/** Subscribes this browser, and tells this room and then its others where to reach it. Rejects with a sentence. */
export async function subscribe(ticket: Ticket, key: string): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async () => {
    // A subscription that was made with other keys, before the site lost its database, is in the way.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options).catch(() => {
      throw new Error(
        "This browser couldn't set notifications up. It may be offline, or in a private window.",
      );
    });
  });
  await tell(ticket, subscription.toJSON());
  // This room works by now, and the others are tried again at the next visit.
  await renewRooms().catch(() => undefined);
}

/** Ends this browser's subscription. Rooms that aren't told drop it when its service says that it is dead. */
export async function unsubscribe(tickets: readonly Ticket[]): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  await listPushRooms([]);
  await (await pushManager.getSubscription())?.unsubscribe();
  await Promise.allSettled(tickets.map(leaveRoom));
}

/** Tells one room to send this browser nothing more. */
export async function leaveRoom(ticket: Ticket): Promise<void> {
  await tell(ticket, null);
}

function tell(ticket: Ticket, subscription: PushSubscriptionJSON | null): Promise<unknown> {
  return ask(`${roomUrl(ticket)}/push`, v.unknown(), {
    token: ticket.token,
    body: { subscription },
  });
}
