import { setTimeout as sleep } from "node:timers/promises";
import { devicesOf, type Room, seatToMove } from "@rattlecup/protocol";
import { logFailure } from "../errors.ts";
import { LINGER_MS } from "../live/audience.ts";
import type { Audiences } from "../live/audiences.ts";
import type { LiveRoom } from "../live/live-room.ts";
import type { Log } from "../live/log.ts";
import { type MoveTimeouts, silentSeat } from "../play/turns.ts";
import type { Settings } from "../settings.ts";
import type { NoticeStore, Recipient } from "../storage/notice-store.ts";
import { PRESENCE_LASTS_MS, type Store } from "../storage/store.ts";
import { isNewTo, isSeen, type Notice, noticesIn } from "./notices.ts";
import { ANSWER_WITHIN_MS, Sender } from "./sender.ts";

/** What a {@link Pusher} needs to know of the rest of the server. */
export interface PusherParts {
  readonly settings: Settings;
  readonly store: Store;
  readonly audiences: Audiences;
  readonly moveTimeouts: MoveTimeouts;
  findRoom(code: string): Promise<LiveRoom | "expired" | undefined>;
  /** Rooms that were last active before this time have expired. */
  expiredBefore(): number;
}

/** The wait before another try doubles from the first, which is longer than a post can take. */
const RETRY_MS = { first: 1.5 * ANSWER_WITHIN_MS, longest: 900_000 };
/** What is due later than this waits for a request, so that an idle database is left asleep. */
const LONGEST_REMINDER_MS = 300_000;
const PICK_UP_EVERY_MS = 60_000;
/** By then a seat has stopped lingering, and the other processes have been told so. */
const GONE_AFTER_MS = LINGER_MS + 1000;
const ROOMS_AT_ONCE = 20;

/**
 * Tells people who are not looking that a room needs them. No move ever waits for it.
 *
 * What a device is owed is what holds in its room, less what it has been told, and both are in the
 * database. So any process can look at any room at any time, and a look that is lost is only late.
 */
export class Pusher {
  readonly sender: Sender;
  readonly #parts: PusherParts;
  readonly #store: NoticeStore;
  readonly #underWay = new Set<Promise<void>>();
  /** When this process means to look at each room again. */
  readonly #reminders = new Map<string, number>();
  #pickedUpAt = -Infinity;
  #isOn: boolean;

  constructor(parts: PusherParts) {
    this.sender = new Sender(parts.settings, parts.store.devices);
    this.#parts = parts;
    this.#store = parts.store.notices;
    this.#isOn = parts.settings.pushHosts.length > 0;
  }

  /** Looks at a room that has changed, or in which a device has subscribed. */
  follow(live: LiveRoom): void {
    // Most turns come to someone who is right here, and those cost no query.
    if (this.#mayOwe(live)) this.#start(() => this.#look(live.room.code));
  }

  /** Looks at a room once a seat whose stream has ended would no longer count as connected. */
  followLeaving(live: LiveRoom): void {
    this.#start(async () => {
      await sleep(GONE_AFTER_MS, undefined, { ref: false });
      if (this.#isOn && this.#mayOwe(live)) await this.#look(live.room.code);
    });
  }

  /** Takes up whatever any process has left undone, unless this one did so in the last minute. */
  pickUpIfDue(): void {
    if (performance.now() - this.#pickedUpAt < PICK_UP_EVERY_MS) return;
    this.#pickedUpAt = performance.now();
    this.#start(async () => {
      const rooms = await this.#store.roomsToLookAt(this.#parts.expiredBefore());
      for (const { code, dueAt } of rooms) this.#remind(code, dueAt);
      await this.#lookAtDue();
    });
  }

  /** Looks at the rooms whose time has come. With none, it asks the database nothing. */
  tick(): void {
    if (this.#reminders.size > 0) this.#start(() => this.#lookAtDue());
  }

  /** Resolves when what is being sent has been, for a host that freezes a process between requests. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  /** Sends no more. */
  stop(): void {
    this.#isOn = false;
  }

  #start(work: () => Promise<void>): void {
    if (!this.#isOn) return;
    const task = work()
      .catch(this.#logFailure)
      .finally(() => this.#underWay.delete(task));
    this.#underWay.add(task);
  }

  readonly #logFailure = (error: unknown): void => {
    if (this.#isOn) logFailure(error);
  };

  #remind(code: string, time: number): void {
    if (time - Date.now() > LONGEST_REMINDER_MS) return;
    this.#reminders.set(code, Math.min(time, this.#reminders.get(code) ?? Infinity));
  }

  async #lookAtDue(): Promise<void> {
    const due = [...this.#reminders].filter(([, time]) => time <= Date.now());
    for (const [code] of due) this.#reminders.delete(code);
    while (due.length > 0 && this.#isOn) {
      const some = due.splice(0, ROOMS_AT_ONCE);
      await Promise.all(some.map(([code]) => this.#look(code).catch(this.#logFailure)));
    }
  }

  #mayOwe({ log, room }: LiveRoom): boolean {
    const here = this.#parts.audiences.of(room.code)?.here().seats ?? [];
    const isUnseen = (notice: Notice): boolean => !isSeen(room, notice, here);
    return this.#noticesIn(log).some(isUnseen) || this.#claimOpensAt(log) < Infinity;
  }

  #noticesIn(log: Log): Notice[] {
    return noticesIn(log.room, silentSeat(log, this.#parts.moveTimeouts)?.seat);
  }

  /** When the mover's silence will let the others answer a request for that seat, if it will. */
  #claimOpensAt({ room, waitedMs }: Log): number {
    const mover = seatToMove(room);
    const left = this.#parts.moveTimeouts[room.pace ?? "live"] - waitedMs;
    const isComing = mover && devicesOf(room, mover.seat).claim && left > 0;
    return isComing ? Date.now() + Math.ceil(left) : Infinity;
  }

  /** Sends what a room's devices are owed, and stores when each needs another look. */
  async #look(code: string): Promise<void> {
    const recipients = await this.#store.recipientsIn(code);
    const live = recipients.length > 0 && (await this.#parts.findRoom(code));
    if (!live || live === "expired") return;
    await live.catchUp();
    const connected = await this.#parts.audiences.connectedTo(code);
    const { log, room } = live;
    const [notices, opensAt] = [this.#noticesIn(log), this.#claimOpensAt(log)];
    const serve = async (recipient: Recipient): Promise<boolean> => {
      const owed = owedTo(recipient, log, notices);
      const unseen = owed.find((notice) => !isSeen(room, notice, connected));
      const isHeld = isWaiting(recipient);
      if (unseen && !isHeld) return this.#tell(recipient, room, unseen);
      // Someone who looks connected may be so only through a process that has died.
      const againAt = unseen ? recipient.heldUntil : Date.now() + PRESENCE_LASTS_MS;
      const dueAt = Math.min(owed.length > 0 ? againAt : Infinity, opensAt);
      this.#remind(code, dueAt);
      await this.#store.putOff(recipient, room.length, dueAt);
      return false;
    };
    const sent = await Promise.all(recipients.map(serve));
    if (sent.includes(true) && this.#isOn) await this.#look(code);
  }

  /** Tries one notice, unless another look has got there first. True if the service took it. */
  async #tell(recipient: Recipient, room: Room, notice: Notice): Promise<boolean> {
    // The next try is booked first, so that it happens even if this process ends now.
    const retryAt = Date.now() + Math.min(RETRY_MS.first * 2 ** recipient.tries, RETRY_MS.longest);
    this.#remind(room.code, retryAt);
    if (!(await this.#store.beginTry(recipient, room.length, retryAt))) return false;
    if (!(await this.sender.send(recipient.subscription, room, notice))) return false;
    await this.#store.noteSent(recipient, { ...recipient.told, [notice.topic]: notice.mark });
    return true;
  }
}

function owedTo({ subscription, told }: Recipient, log: Log, notices: readonly Notice[]): Notice[] {
  const { standing, seat, isStandIn = false } = log.placeOf(subscription.token_hash);
  const isTheirs = ({ seat: noticed, isForStandIn = false }: Notice): boolean =>
    standing === "seated" && noticed === seat && isForStandIn === isStandIn;
  return notices.filter((notice) => isTheirs(notice) && isNewTo(told, notice));
}

/** Whether a try is under way, or failed a short time ago. A wrong clock can't stretch the wait. */
function isWaiting({ heldUntil }: Recipient): boolean {
  const left = heldUntil - Date.now();
  return left > 0 && left <= 2 * RETRY_MS.longest;
}
