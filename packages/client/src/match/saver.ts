import { type Game, restoreGame } from "@rattlecup/engine";
import { commonPrefixLength, isPrefixOf } from "../storage/prefix.ts";
import type { GameStore, Holds, StoredGame } from "../storage/store.ts";
import { idOf, summarize } from "../storage/summary.ts";
import { messageOf } from "../text/words.ts";
import type { Rescue } from "./rescue.ts";

/** A write that takes longer may never end, as when a phone's browser has lost its database. */
const STALL_MS = 1000;

const DELETED = "This game was deleted, so its moves are no longer saved.";

/** How a {@link Saver} reaches the match that it serves. */
export interface SaverHooks<G extends Game> {
  current(): { readonly game: G; readonly held: readonly number[] };
  /** Another copy has moved. `hasConflict` says that a move made here was too late to count. */
  adopt(game: G, holds: Holds | undefined, hasConflict: boolean): void;
  /** Saving has failed as this notice says, or works again. */
  report(trouble: string | undefined): void;
  readonly rescue?: Rescue;
}

/**
 * Saves a running game to a store, one write at a time. If two copies of the app move at once, the
 * move that is stored first counts, and the other copy follows it. After a failure, the next write
 * saves what was missed.
 */
export class Saver<G extends Game> {
  readonly #store: GameStore;
  readonly #hooks: SaverHooks<G>;
  /** The game as it stood before any move was made here. */
  readonly #first: G;
  /** The latest game known to be in the store. */
  #saved: G | undefined;
  #queue: Promise<void> = Promise.resolve();
  /** The latest change of holds, until it is stored. It is newer than any that the store could give back. */
  #unsavedHolds: symbol | undefined;
  #writesWaiting = 0;
  #hasFailed = false;
  #isDeleted = false;
  /** The stored game's own start. A daily game that is begun afresh has the same id, but not this. */
  #storedStart: { readonly at: unknown } | undefined;
  readonly #wasSetUp: boolean;

  constructor(
    store: GameStore,
    game: G,
    { isStored, wasSetUp }: { isStored: boolean; wasSetUp: boolean },
    hooks: SaverHooks<G>,
  ) {
    this.#store = store;
    this.#hooks = hooks;
    this.#first = game;
    this.#wasSetUp = wasSetUp;
    this.#saved = isStored ? game : undefined;
  }

  /** Resolves when every write asked for so far has been made or has failed. */
  settled(): Promise<void> {
    return this.#queue;
  }

  /** Stores the moves that are not stored yet, and then the held dice if those are not stored either. */
  saveMoves(): void {
    this.#enqueueWrite(async () => {
      await this.#writeMoves();
      await this.#writeHolds();
    });
  }

  /** Stores which dice are held. */
  saveHolds(): void {
    this.#unsavedHolds = Symbol();
    this.saveMoves();
  }

  /** Makes a rescue copy if a write is still under way. */
  readonly rescueUnwritten = (): void => {
    if (this.#writesWaiting === 0 || this.#isDeleted) return;
    if (!this.#keep() && !this.#hasFailed) this.#fail("Its storage isn't answering.");
  };

  /** Follows what other copies do, from now until the returned function is called. */
  follow(): () => void {
    const refresh = (): void =>
      this.#enqueue(async () => {
        await this.#writeMoves();
        await this.#catchUp();
        await this.#writeHolds();
      });
    refresh();
    return this.#store.watch(idOf(this.#first), refresh);
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task).then(
      () => this.#succeed(),
      (error: unknown) => this.#fail(messageOf(error)),
    );
  }

  #enqueueWrite(task: () => Promise<void>): void {
    this.#writesWaiting++;
    const stall = this.#hooks.rescue && setTimeout(this.rescueUnwritten, STALL_MS);
    this.#enqueue(() =>
      task().finally(() => {
        this.#writesWaiting--;
        clearTimeout(stall);
      }),
    );
  }

  #succeed(): void {
    this.#hasFailed = false;
    if (this.#saved) this.#hooks.rescue?.release(this.#saved);
    this.#hooks.report(this.#isDeleted ? DELETED : undefined);
  }

  #fail(reason: string): void {
    this.#hasFailed = true;
    const loss = this.#hooks.rescue ? " If you reload or leave, the latest moves are lost." : "";
    this.#hooks.report(
      this.#keep()
        ? `${reason} This game is kept in a rescue copy, so you can play on.`
        : `This game isn't being saved, but you can play on. ${reason}${loss}`,
    );
  }

  #keep(): boolean {
    const { game, held } = this.#hooks.current();
    return this.#hooks.rescue?.keep(game, held) ?? false;
  }

  async #writeMoves(): Promise<void> {
    this.#saved ??= await this.#storeFirst();
    if (this.#isDeleted) await this.#catchUp();
    const { game } = this.#hooks.current();
    if (game === this.#saved || this.#isDeleted) return;
    const at = this.#saved.length;
    if (await this.#store.append(at, game.entries(at), summarize(game))) {
      this.#saved = game;
    } else if (!(await this.#catchUp()) && !this.#isDeleted) await this.#storeAgain(game);
  }

  async #writeHolds(): Promise<void> {
    const change = this.#unsavedHolds;
    if (!change || this.#isDeleted) return;
    const { game, held } = this.#hooks.current();
    await this.#store.saveHolds(idOf(game), { at: game.length, held });
    if (this.#unsavedHolds === change) this.#unsavedHolds = undefined;
  }

  /** Stores a game that is new here, and returns as much of it as the store then has. */
  async #storeFirst(): Promise<G> {
    // Every write carries all that is outstanding, so a store can repeat the last one that failed.
    const { game } = this.#hooks.current();
    const summary = { ...summarize(game), ...(this.#wasSetUp && { wasSetUp: true }) };
    if (await this.#store.add(game.toRecord(), summary)) return game;
    const record = this.#first.toRecord();
    // Another copy began the same game, such as today's daily one, or this is a rescued game.
    const stored = await this.#store.read(idOf(this.#first));
    const shared = stored ? commonPrefixLength(record, stored) : 0;
    if (shared === this.#first.length) return this.#first;
    return restoreGame({ ...record, entries: record.entries.slice(0, shared) }) as Game as G;
  }

  /** The stored game is gone although nobody deleted it, as when a browser's data is cleared during play. */
  async #storeAgain(game: G): Promise<void> {
    const isAdded = await this.#store.add(game.toRecord(), summarize(game));
    if (!isAdded) throw new Error("Its saved copy was changed by something else.");
    this.#saved = game;
  }

  #isReplacement({ header }: StoredGame): boolean {
    const at: unknown = Object(Object(header).meta).startedAt;
    // A daily game with no move here carries on from the one that another device has played.
    if (!this.#storedStart || this.#saved?.length === 0) this.#storedStart = { at };
    return at !== this.#storedStart.at;
  }

  /** What comes back under a deleted game's id may be another copy of it, with other moves. */
  async #wentAnotherWay(base: G): Promise<boolean> {
    const stored = await this.#store.read(idOf(base));
    return !stored || !isPrefixOf(base.toRecord(), stored);
  }

  /** Adopts what other copies have stored, and says whether there were new moves. */
  async #catchUp(): Promise<boolean> {
    const base = this.#saved ?? this.#first;
    const stored = await this.#store.read(idOf(base), base.length);
    this.#isDeleted = stored
      ? this.#isReplacement(stored) || (this.#isDeleted && (await this.#wentAnotherWay(base)))
      : (await this.#store.removedAt(idOf(base))) !== undefined;
    if (!stored || this.#isDeleted) return false;
    let game = base;
    for (const entry of stored.entries) {
      const outcome = game.append(entry);
      if (!outcome.ok) throw new Error(`Its saved copy is damaged. ${outcome.refusal.message}`);
      game = outcome.game;
    }
    const here = this.#hooks.current().game;
    const hasMovedHere = here !== base;
    // What the player did while the store was being read is newer than what was read.
    if (game === base && (hasMovedHere || this.#unsavedHolds)) return false;
    this.#saved = game;
    // A write can be stored and still report a failure. The stored moves are then this copy's own,
    // so none is lost.
    const ownEntries = here.entries(base.length).slice(0, stored.entries.length);
    if (hasMovedHere && JSON.stringify(ownEntries) === JSON.stringify(game.entries(base.length))) {
      if (here.length === game.length) this.#saved = here;
      await this.#writeMoves();
      return true;
    }
    this.#unsavedHolds = undefined;
    this.#hooks.adopt(game, stored.holds, hasMovedHere);
    return game !== base;
  }
}
