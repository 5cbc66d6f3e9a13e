import type { Room } from "@rattlecup/protocol";
import { logFailure } from "../errors.ts";
import type { Settings } from "../settings.ts";
import type { DeviceStore, PushKeys, Subscription } from "../storage/device-store.ts";
import { allowedEndpoint } from "./hosts.ts";

const ANSWER_WITHIN_MS = 10_000;
/** Past this many unanswered posts, more are dropped, so that a stalled service can't fill memory. */
const MAX_UNDER_WAY = 200;
/** For how many seconds a push service should keep a message for a phone that is off. */
const KEPT_SECONDS = { live: 3600, days: 3 * 86_400 };
const DEAD_STATUSES = [404, 410];
const NO_CONTACT = "mailto:nobody@example.invalid";

/** Encrypts notifications, and posts them to push services. */
export class Sender {
  readonly #settings: Settings;
  readonly #store: DeviceStore;
  #keys: PushKeys | undefined;
  #underWay = 0;

  constructor(settings: Settings, store: DeviceStore) {
    this.#settings = settings;
    this.#store = store;
  }

  /** The keys that this site signs with. The first process to need them makes them for all. */
  async keys(): Promise<PushKeys> {
    this.#keys ??= await this.#store.pushKeys((await import("web-push")).generateVAPIDKeys());
    return this.#keys;
  }

  /** Sends one notification. A subscription that its service no longer knows is dropped. */
  async send(
    subscription: Subscription,
    { code, pace = "live" }: Room,
    title: string,
  ): Promise<void> {
    const { p256dh, auth, site } = subscription;
    // The list may have changed since the subscription was stored.
    const endpoint = allowedEndpoint(subscription.endpoint, this.#settings.pushHosts);
    if (!endpoint || this.#underWay >= MAX_UNDER_WAY) return;
    this.#underWay++;
    try {
      const { generateRequestDetails } = await import("web-push");
      const subject = this.#settings.pushContact ?? site ?? NO_CONTACT;
      const { headers, body } = generateRequestDetails(
        { endpoint, keys: { p256dh, auth } },
        JSON.stringify({ title, code }),
        {
          vapidDetails: { subject, ...(await this.keys()) },
          TTL: KEPT_SECONDS[pace],
          urgency: "high",
        },
      );
      const response = await fetch(endpoint, {
        method: "POST",
        headers,
        body: new Uint8Array(body),
        // A redirection could lead anywhere.
        redirect: "manual",
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      await response.body?.cancel();
      if (DEAD_STATUSES.includes(response.status))
        await this.#store.dropEndpoint(subscription.endpoint);
      else if (!response.ok)
        logFailure(
          `${new URL(endpoint).host} refused a notification with status ${response.status}.`,
        );
    } finally {
      this.#underWay--;
    }
  }
}
