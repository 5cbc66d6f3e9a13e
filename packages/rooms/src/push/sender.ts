import type { Room } from "@rattlecup/protocol";
import { logFailure } from "../errors.ts";
import type { Settings } from "../settings.ts";
import type { DeviceStore, PushKeys, Subscription } from "../storage/device-store.ts";
import { contactFor } from "./contact.ts";
import { allowedEndpoint } from "./hosts.ts";
import type { Notice } from "./notices.ts";

/** How long a push service has to answer a post. */
export const ANSWER_WITHIN_MS = 10_000;
/** Past this many unanswered posts, others must wait, so that a stalled service can't fill memory. */
const MAX_UNDER_WAY = 200;
/** For how many seconds a push service should keep a message for a phone that is off. */
const KEPT_SECONDS = { live: 3600, days: 3 * 86_400 };
const DEAD_STATUSES = [404, 410];
const MAX_REASON_LENGTH = 200;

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

  /**
   * Posts one notification, and says whether its service took it. A subscription that its service
   * no longer knows is dropped.
   */
  async send(subscription: Subscription, room: Room, notice: Notice): Promise<boolean> {
    // The list may have changed since the subscription was stored.
    const endpoint = allowedEndpoint(subscription.endpoint, this.#settings.pushHosts);
    if (!endpoint || this.#underWay >= MAX_UNDER_WAY) return false;
    const { host } = new URL(endpoint);
    this.#underWay++;
    try {
      const response = await this.#post({ ...subscription, endpoint }, room, notice);
      const { ok, status } = response;
      const reason = await reasonIn(response);
      if (DEAD_STATUSES.includes(status)) await this.#store.dropEndpoint(subscription.endpoint);
      else if (!ok) logFailure(`${host} refused a notification with status ${status}. ${reason}`);
      return ok;
    } catch (error) {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      logFailure(`A notification could not be posted to ${host}. ${safeText(String(cause))}`);
      return false;
    } finally {
      this.#underWay--;
    }
  }

  async #post(
    { endpoint, p256dh, auth, site }: Subscription,
    { code, pace = "live" }: Room,
    { title, topic }: Notice,
  ): Promise<Response> {
    const { generateRequestDetails } = await import("web-push");
    const subject = this.#settings.pushContact ?? contactFor(site);
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify({ title, code, topic }),
      {
        vapidDetails: { subject, ...(await this.keys()) },
        TTL: KEPT_SECONDS[pace],
        urgency: "high",
      },
    );
    return fetch(endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      // A redirection could lead anywhere.
      redirect: "manual",
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
  }
}

/** The start of what a service said in refusing, however long the rest is. */
async function reasonIn({ ok, body }: Response): Promise<string> {
  let text = "";
  try {
    if (ok) await body?.cancel();
    else {
      for await (const chunk of body ?? []) {
        text += Buffer.from(chunk).toString();
        if (text.length >= MAX_REASON_LENGTH) break;
      }
    }
  } catch {
    // The status still counts when the rest of the answer breaks off.
  }
  return safeText(text);
}

/** One short line of printable ASCII, which can't forge a log's line or steer a terminal. */
function safeText(text: string): string {
  return text
    .slice(0, MAX_REASON_LENGTH)
    .replace(/[^!-~]+/g, " ")
    .trim();
}
