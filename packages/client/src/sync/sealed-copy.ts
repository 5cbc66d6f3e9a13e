import { randomHex } from "@rattlecup/protocol";
import * as v from "valibot";
import { randomId } from "../match/new-game.ts";
import { RoomError } from "../online/http.ts";
import { type Access, CUT_OFF, MEMBERSHIP, type Membership } from "../settings/sealed-copy.ts";
import type { Device } from "./device.ts";
import { Exchange, type Exchanged, type ExchangeOptions } from "./exchange.ts";
import { accept, type Invitation, invite } from "./invitation.ts";
import { Remote } from "./remote.ts";
import { sharedSettings } from "./shared-values.ts";

/**
 * A device's sealed copy on a site's server, which docs/sealed-copy.md describes. Its methods throw
 * or reject with a sentence.
 */
export class SealedCopy {
  readonly #device: Device;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(device: Device) {
    this.#device = device;
  }

  get membership(): Membership {
    return this.#device.settings.get(MEMBERSHIP);
  }

  /** Whether the device has a game with a move, a seat, or a setting that the player has chosen. */
  async hasSomethingToKeep(server: string): Promise<boolean> {
    const { settings, seats, store } = this.#device;
    return (
      sharedSettings(settings).some((shared) => shared.read(false) !== undefined) ||
      seats.on(server).length > 0 ||
      (await store.list()).summaries.some(({ length }) => length > 0)
    );
  }

  /** Takes up the copy that a key opens, or a new one. Nothing is sent until the next {@link sync}. */
  begin(server: string, key: string = randomHex()): void {
    this.#change({ copy: { server, key, mark: randomId() }, isOff: false, isShared: false });
  }

  /** Brings the device and its copy up to date with each other. It gives nothing if there is no copy. */
  sync(options: ExchangeOptions = {}): Promise<Exchanged | undefined> {
    return this.#inTurn(() => this.#sync(options));
  }

  /** A link that adds one device to the copy. */
  async invite(): Promise<string> {
    const { copy } = this.membership;
    if (!copy) throw new Error("This device has no copy to share.");
    return invite(copy);
  }

  /** Moves to the copy that a link leads to. Ask the player first: the next sync sends it everything. */
  join(invitation: Invitation): Promise<void> {
    return this.#inTurn(async () => {
      // The copy that is being left may hold games that have not come back to this device yet.
      const isComplete = await this.#catchUp().then(
        () => true,
        () => false,
      );
      const { server, key } = await accept(invitation);
      const { copy, isShared } = this.membership;
      if (copy?.key === key) return;
      if (isComplete && !isShared) this.#retire({});
      this.begin(server, key);
      this.#change({ isShared: true, wasCutOff: false });
    });
  }

  /** Stops sharing. The device keeps what it has, and the other devices keep the copy. */
  leave(): void {
    this.#change({ copy: undefined, isShared: false });
  }

  /** Moves to a new copy, whose key no other device has. The next sync deletes the old and fills the new. */
  cutOffOthers(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      const { copy } = this.membership;
      if (copy) this.#retire({ copy: { ...copy, key: randomHex(), mark: randomId() } });
    });
  }

  /** Keeps no copy from now on. The next sync that reaches the server deletes the one that there is. */
  turnOff(): void {
    this.#retire({ isOff: true });
  }

  /** Notes that the player has been told {@link CUT_OFF}. */
  acknowledge(): void {
    this.#change({ wasCutOff: false });
  }

  async #sync(options: ExchangeOptions): Promise<Exchanged | undefined> {
    const closing = await this.#closeRetired(options.signal);
    const { copy } = this.membership;
    if (!copy && closing) throw closing;
    if (!copy) return undefined;
    // Another window, or the player, may move to another copy while this one is being read.
    const isCurrent = (): boolean => this.membership.copy?.key === copy.key;
    try {
      const done = await new Exchange(this.#device, copy, options).run();
      if (isCurrent() && done.isShared && !this.membership.isShared)
        this.#change({ isShared: true });
      return done;
    } catch (error) {
      if (!(error instanceof RoomError && error.code === "closed")) throw error;
      if (!isCurrent()) return undefined;
      this.#change({ copy: undefined, isShared: false, wasCutOff: true });
      throw new RoomError(error.status, error.code, CUT_OFF);
    }
  }

  /** Rejects unless the device now has all that its copy holds. What it failed to send is no loss. */
  async #catchUp(): Promise<void> {
    const [problem] = (await this.#sync({}))?.untaken ?? [];
    if (problem) throw new Error(problem);
  }

  #retire(next: Partial<Membership>): void {
    const { copy, closing = [] } = this.membership;
    const retired = copy ? [{ server: copy.server, key: copy.key }] : [];
    this.#change({ copy: undefined, isShared: false, ...next, closing: [...closing, ...retired] });
  }

  /** Deletes the retired copies, and gives the failure if one is still there. */
  async #closeRetired(signal: AbortSignal | undefined): Promise<unknown> {
    const others = (closed: Access): Access[] | undefined =>
      this.membership.closing?.filter(({ key }) => key !== closed.key);
    let failure: unknown;
    for (const access of this.membership.closing ?? []) {
      await new Remote(access, signal).ask("close", v.object({})).then(
        () => this.#change({ closing: others(access) }),
        (error: unknown) => {
          failure = error;
        },
      );
    }
    return failure;
  }

  #change(changes: Partial<Membership>): void {
    if (!this.#device.settings.set(MEMBERSHIP, { ...this.membership, ...changes }))
      throw new Error("This device couldn't store the key of its copy.");
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
