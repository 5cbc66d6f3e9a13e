import type { Room } from "@rattlecup/protocol";
import { logFailure } from "../errors.ts";
import type { Audiences } from "../live/audiences.ts";
import type { LiveRoom } from "../live/live-room.ts";
import type { Settings } from "../settings.ts";
import type { DeviceStore } from "../storage/device-store.ts";
import { type Notice, noticesOf } from "./notices.ts";
import { Sender } from "./sender.ts";

/** A phone that is put away can look connected for two minutes, so a turn is looked at again. */
const LOOK_AGAIN = { everyMs: 20_000, times: 8 };

/** Tells people who are not looking that a room needs them. No move ever waits for it. */
export class Pusher {
  readonly sender: Sender;
  readonly #store: DeviceStore;
  readonly #audiences: Audiences;
  readonly #isOn: boolean;
  readonly #underWay = new Set<Promise<void>>();
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #isStopped = false;

  constructor(settings: Settings, store: DeviceStore, audiences: Audiences) {
    this.sender = new Sender(settings, store);
    this.#store = store;
    this.#audiences = audiences;
    this.#isOn = settings.pushHosts.length > 0;
  }

  /** Acts on a change that this process has stored. */
  follow(live: LiveRoom, before: Room): void {
    if (!this.#isOn) return;
    for (const notice of noticesOf(before, live.room)) this.#start(live, notice, LOOK_AGAIN.times);
  }

  /** Resolves when what is being sent has been, for a host that freezes a process between requests. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  /** Sends no more. */
  stop(): void {
    this.#isStopped = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  #start(live: LiveRoom, notice: Notice, looksLeft: number): void {
    const task = this.#tell(live, notice, looksLeft)
      .catch((error: unknown) => void (this.#isStopped || logFailure(error)))
      .finally(() => this.#underWay.delete(task));
    this.#underWay.add(task);
  }

  async #tell(live: LiveRoom, notice: Notice, looksLeft: number): Promise<void> {
    const { code } = live.room;
    // Most turns come to someone who is right here, and those cost no query.
    if (!this.#audiences.of(code)?.here().seats.includes(notice.seat)) {
      const all = await this.#store.subscriptionsIn(code);
      const theirs = all.filter(
        ({ token_hash }) => live.log.seatFor(token_hash)?.seat === notice.seat,
      );
      if (theirs.length === 0) return;
      if (looksLeft < LOOK_AGAIN.times) {
        await live.catchUp();
        if (!notice.holds(live.room)) return;
      }
      if (!(await this.#audiences.connectedTo(code)).includes(notice.seat)) {
        await Promise.all(theirs.map((one) => this.sender.send(one, live.room, notice.title)));
        return;
      }
    }
    if (looksLeft > 0 && notice.holds(live.room)) this.#lookAgain(live, notice, looksLeft - 1);
  }

  #lookAgain(live: LiveRoom, notice: Notice, looksLeft: number): void {
    const { code } = live.room;
    if (this.#isStopped) return;
    clearTimeout(this.#timers.get(code));
    const look = (): void => {
      this.#timers.delete(code);
      if (notice.holds(live.room)) this.#start(live, notice, looksLeft);
    };
    this.#timers.set(code, setTimeout(look, LOOK_AGAIN.everyMs).unref());
  }
}
