import { type Cursor, MAX_BOX_LENGTH, MAX_ITEMS, type SealedItem } from "@rattlecup/protocol";
import * as v from "valibot";
import { RoomError } from "../online/http.ts";
import { MEMBERSHIP, type Membership } from "../settings/sealed-copy.ts";
import { gameLabel } from "../storage/label.ts";
import { printable } from "../text/printable.ts";
import { messageOf } from "../text/words.ts";
import { type Device, type Merged, tooNew } from "./device.ts";
import { mergeGame } from "./merge-game.ts";
import { hasChanged, mergeValue, type SharedValue } from "./merge-value.ts";
import { cursorSchema, type Item, Remote } from "./remote.ts";
import { seatLabel, sharedSeat, sharedSettings } from "./shared-values.ts";

/** How often other devices may write first, before this one leaves the rest for next time. */
const MAX_STALE = 10;
const CURSOR = "cursor";
const LABEL = /^(game|setting|seat)_([\w-]{1,64})$/;
const placeSchema = v.object({ mark: v.string(), cursor: cursorSchema });

/** What an exchange with the server did. */
export interface Exchanged {
  /** The labels of the items that changed this device, and of those that it changed. A deleted game's starts with `deletion_`. */
  readonly taken: Set<string>;
  readonly sent: Set<string>;
  /** Sentences about what could not be taken, and could not be sent. Both are tried again next time. */
  readonly untaken: Set<string>;
  readonly unsent: Set<string>;
  isShared: boolean;
}

/** How one exchange goes. */
export interface ExchangeOptions {
  readonly signal?: AbortSignal;
  /** Whether to compare everything, rather than only what has changed. */
  readonly isThorough?: boolean;
  /** Hears of each item that has changed this device, as soon as it has. */
  readonly onTaken?: (label: string) => void;
  /** Hears of each item that the server has stored. */
  readonly onSent?: (label: string) => void;
}

type Offer = Item & Merged & { readonly mark?: string };

const newsOf = ({ label, isDeleted }: Offer): string => (isDeleted ? `deletion_${label}` : label);

/**
 * Takes what is new in a copy, and then sends what is new here. An item is always read and merged
 * before it is written, so the marks and the cursor only decide what is looked at.
 */
export class Exchange {
  readonly #device: Device;
  readonly #copy: NonNullable<Membership["copy"]>;
  readonly #options: ExchangeOptions;
  readonly #remote: Remote;
  readonly #settings: readonly SharedValue[];
  readonly #done: Exchanged = {
    taken: new Set(),
    sent: new Set(),
    untaken: new Set(),
    unsent: new Set(),
    isShared: false,
  };

  constructor(device: Device, copy: NonNullable<Membership["copy"]>, options: ExchangeOptions) {
    this.#device = device;
    this.#copy = copy;
    this.#options = options;
    this.#remote = new Remote(copy, options.signal);
    this.#settings = sharedSettings(device.settings);
  }

  /** Rejects with a sentence if the server or the device's storage fails. */
  async run(): Promise<Exchanged> {
    const place = await this.#device.ledger.read(CURSOR);
    const isKnown = v.is(placeSchema, place) && place.mark === this.#copy.mark;
    let cursor = await this.#takeNews(
      isKnown && !this.#options.isThorough ? place.cursor : undefined,
    );
    await this.#markChangedValues();
    const unsent = (await this.#device.ledger.unsent()).filter((label) => LABEL.test(label));
    // Settings are few, and should not have to wait for a long history.
    unsent.sort((a, b) => Number(a.startsWith("game")) - Number(b.startsWith("game")));
    for (let stale = 0; unsent.length > 0; ) {
      try {
        const sent = await this.#send(cursor, unsent.slice(0, MAX_ITEMS));
        unsent.splice(0, sent.count);
        cursor = sent.cursor;
      } catch (error) {
        if (!(error instanceof RoomError && error.code === "stale") || ++stale > MAX_STALE)
          throw error;
        cursor = await this.#takeNews(cursor);
      }
    }
    return this.#done;
  }

  async #takeNews(from: Cursor | undefined): Promise<Cursor> {
    const { ledger } = this.#device;
    const { items, cursor, hasMore, isAfresh, isShared } = await this.#remote.news(from);
    this.#done.isShared = isShared;
    if (isAfresh) await this.#markEverything();
    const early = isAfresh && hasMore ? await this.#remote.read(this.#settingLabels()) : [];
    for (const item of [...early, ...items]) {
      if (!LABEL.test(item.label)) continue;
      const offer = await this.#merge(item);
      if (offer && offer.toSend === undefined) await this.#unmark(offer);
      else await ledger.mark([item.label]);
    }
    if (isAfresh || cursor.revision !== from?.revision) await this.#keepPlace(cursor);
    return hasMore ? this.#takeNews(cursor) : cursor;
  }

  /** Sends what one request has room for, and says how many of the labels that dealt with. */
  async #send(cursor: Cursor, labels: string[]): Promise<{ cursor: Cursor; count: number }> {
    const batch = new Map<SealedItem, Offer>();
    let [count, length] = [0, 0];
    for (const item of await this.#remote.read(labels)) {
      const offer = await this.#merge(item);
      const sealed = offer?.toSend === undefined ? undefined : this.#seal(offer);
      length += sealed?.box.length ?? 0;
      if (length > MAX_BOX_LENGTH) break;
      count++;
      if (offer && sealed) batch.set(sealed, offer);
      else if (offer && offer.toSend === undefined) await this.#unmark(offer);
    }
    if (batch.size === 0) return { cursor, count };
    this.#assertWanted();
    const written = await this.#remote.write(cursor, [...batch.keys()]);
    await this.#keepPlace(written.cursor);
    if (written.reason) this.#done.unsent.add(written.reason);
    for (const [{ name }, offer] of batch) {
      if (written.refused.includes(name)) continue;
      this.#done.sent.add(newsOf(offer));
      this.#options.onSent?.(newsOf(offer));
      await this.#unmark(offer);
    }
    return { cursor: written.cursor, count };
  }

  /** Gives nothing if the item can't be merged, and then the problem is noted. */
  async #merge(item: Item): Promise<Offer | undefined> {
    this.#assertWanted();
    const once = async (): Promise<Offer> => {
      const mark = await this.#device.ledger.markOf(item.label);
      return { ...item, mark, ...(await this.#mergeOnce(item)) };
    };
    try {
      const offer = await once();
      if (!offer.hasTaken) return offer;
      this.#done.taken.add(newsOf(offer));
      this.#options.onTaken?.(newsOf(offer));
      // Storing a game marks it as unsent. Merging again shows whether it really has anything new.
      return await once();
    } catch (error) {
      this.#done.untaken.add(this.#describe(item, error));
      return undefined;
    }
  }

  async #mergeOnce({ label, value, isTooNew }: Item): Promise<Merged> {
    const [, kind, id = ""] = LABEL.exec(label) ?? [];
    if (isTooNew) throw tooNew();
    if (kind === "game") return mergeGame(this.#device, id, value);
    const shared = this.#valueAt(label);
    // A later release may share more settings than this one has.
    return shared ? mergeValue(this.#device.ledger, shared, value) : { hasTaken: false };
  }

  #valueAt(label: string): SharedValue | undefined {
    if (label.startsWith("seat")) return sharedSeat(this.#device.seats, this.#copy.server, label);
    return this.#settings.find((shared) => shared.label === label);
  }

  #seal(offer: Offer): SealedItem | undefined {
    try {
      return this.#remote.seal(offer.label, offer.toSend);
    } catch (error) {
      this.#done.unsent.add(this.#describe(offer, error));
      return undefined;
    }
  }

  #describe({ label }: Item, error: unknown): string {
    const title = this.#valueAt(label)?.title ?? "a game";
    return printable(`Couldn't keep ${title} up to date. ${messageOf(error)}`);
  }

  async #markChangedValues(): Promise<void> {
    const { ledger, seats } = this.#device;
    const held = seats
      .on(this.#copy.server)
      .map((it) => sharedSeat({ ...seats, on: () => [it] }, this.#copy.server, seatLabel(it)));
    for (const shared of [...this.#settings, ...held])
      if (await hasChanged(ledger, shared)) await ledger.mark([shared.label]);
  }

  /** The server may lack anything, deletions included. */
  async #markEverything(): Promise<void> {
    const { ledger, store } = this.#device;
    const games = (await store.list()).summaries.filter(({ length }) => length > 0);
    const noted = (await ledger.noted()).filter((label) => LABEL.test(label));
    await ledger.mark([...new Set([...games.map(({ id }) => gameLabel(id)), ...noted])]);
  }

  /** The player may leave the copy at any moment, here or in another window. */
  #assertWanted(): void {
    this.#options.signal?.throwIfAborted();
    if (this.#device.settings.get(MEMBERSHIP).copy?.key !== this.#copy.key)
      throw new RoomError(410, "closed", "This device has left the copy.");
  }

  #settingLabels(): string[] {
    return this.#settings.map(({ label }) => label);
  }

  async #unmark({ label, mark }: Offer): Promise<void> {
    if (mark !== undefined) await this.#device.ledger.unmark(label, mark);
  }

  #keepPlace(cursor: Cursor): Promise<void> {
    return this.#device.ledger.write(CURSOR, { mark: this.#copy.mark, cursor });
  }
}
