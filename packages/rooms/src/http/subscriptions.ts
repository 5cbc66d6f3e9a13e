import { Rejection } from "../errors.ts";
import type { Hub } from "../live/hub.ts";
import type { LiveRoom } from "../live/live-room.ts";
import type { Subscription } from "../storage/device-store.ts";
import { subscriptionBytes } from "../storage/sizes.ts";

interface Caller {
  readonly hub: Hub;
  readonly live: LiveRoom;
  readonly address: string;
}

/** A room's subscriptions may take up this much, as a share of the limit on its events' bytes. */
const SHARE_OF_ROOM = 1 / 4;

/** Stores a subscription, if its room, its address and the server have space for it. */
export async function storeSubscription(call: Caller, subscription: Subscription): Promise<void> {
  const { hub, address } = call;
  const stored = await dropLostSubscriptions(call);
  const old = stored.find(({ token_hash }) => token_hash === subscription.token_hash);
  const growth = subscriptionBytes(subscription) - (old ? subscriptionBytes(old) : 0);
  if (growth > 0) {
    const bytes = stored.reduce((total, one) => total + subscriptionBytes(one), growth);
    if (bytes > hub.settings.maxRoomBytes * SHARE_OF_ROOM) {
      throw new Rejection(429, "too-many-events", "This room can't notify any more devices.");
    }
    await hub.space.assertFor(address, "change");
    await hub.space.count(address, growth);
  }
  await hub.store.devices.subscribe(subscription);
}

/** Deletes the subscriptions of devices that have lost their seats, and returns the others. */
export async function dropLostSubscriptions({ hub, live }: Caller): Promise<Subscription[]> {
  const { devices, notices } = hub.store;
  const recipients = await notices.recipientsIn(live.room.code);
  // Another process may have just seated one of these devices.
  await live.catchUp();
  const kept: Subscription[] = [];
  for (const { subscription: one } of recipients) {
    if (live.log.seatFor(one.token_hash)) kept.push(one);
    else await devices.unsubscribe(one.code, one.token_hash);
  }
  return kept;
}
