import type { Game } from "@rattlecup/engine";
import type { GameStore, Holds } from "../storage/store.ts";
import { idOf, summarize } from "../storage/summary.ts";
import { messageOf } from "../text/words.ts";

/** How a {@link Saver} reaches the match that it serves. */
export interface SaverHooks<G extends Game> {
  current(): { readonly game: G; readonly held: readonly number[] };
  /** Another copy has moved. `isOverruled` says that a move made here was too late to count. */
  adopt(game: G, holds: Holds | undefined, isOverruled: boolean): void;
  /** Saving has failed for this reason, or works again. */
  report(trouble: string | undefined): void;
}

/**
 * Keeps a store level with a running game, one write at a time. Whichever copy of the app stores a
 * move first has made it, and the others follow. After a failure, the next write catches up.
 */
export class Saver<G extends Game> {
  readonly #store: GameStore;
  readonly #hooks: SaverHooks<G>;
  /** The game as it stood before any move was made here. */
  readonly #first: G;
  /** The latest game known to be in the store. */
  #saved: G | undefined;
  #queue: Promise<void> = Promise.resolve();
  /** While holds wait to be written, they are newer than any that the store could give back. */
  #holdsWaiting = 0;

  constructor(store: GameStore, game: G, isStored: boolean, hooks: SaverHooks<G>) {
    this.#store = store;
    this.#hooks = hooks;
    this.#first = game;
    this.#saved = isStored ? game : undefined;
  }

  /** Resolves when every write asked for so far has been made or has failed. */
  settled(): Promise<void> {
    return this.#queue;
  }

  /** Stores the moves that are not stored yet. */
  saveMoves(): void {
    this.#enqueue(() => this.#writeMoves());
  }

  /** Stores which dice are held. */
  saveHolds(): void {
    this.#holdsWaiting++;
    this.#enqueue(async () => {
      await this.#writeMoves().finally(() => this.#holdsWaiting--);
      const { game, held } = this.#hooks.current();
      await this.#store.saveHolds(idOf(game), { at: game.length, held });
    });
  }

  /** Follows what other copies do, from now until the returned function is called. */
  follow(): () => void {
    const refresh = (): void =>
      this.#enqueue(async () => {
        await this.#writeMoves();
        await this.#catchUp();
      });
    refresh();
    return this.#store.watch(idOf(this.#first), refresh);
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task).then(
      () => this.#hooks.report(undefined),
      (error: unknown) => this.#hooks.report(messageOf(error)),
    );
  }

  async #writeMoves(): Promise<void> {
    if (!this.#saved) {
      // If the id is taken, another copy began the same game, such as today's daily one.
      await this.#store.add(this.#first.toRecord(), summarize(this.#first));
      this.#saved = this.#first;
    }
    const { game } = this.#hooks.current();
    if (game === this.#saved) return;
    const at = this.#saved.length;
    if (await this.#store.append(at, game.entries(at), summarize(game))) this.#saved = game;
    else if (!(await this.#catchUp())) await this.#storeAgain(game);
  }

  /** The stored game is gone, as when a browser's data is cleared during play. */
  async #storeAgain(game: G): Promise<void> {
    const isAdded = await this.#store.add(game.toRecord(), summarize(game));
    if (!isAdded) throw new Error("Its saved copy was changed by something else.");
    this.#saved = game;
  }

  /** Adopts what other copies have stored, and says whether there were new moves. */
  async #catchUp(): Promise<boolean> {
    const base = this.#saved ?? this.#first;
    const stored = await this.#store.read(idOf(base), base.length);
    if (!stored) return false;
    let game = base;
    for (const entry of stored.entries) {
      const outcome = game.append(entry);
      if (!outcome.ok) throw new Error(`Its saved copy is damaged. ${outcome.refusal.message}`);
      game = outcome.game;
    }
    const here = this.#hooks.current().game;
    const hasMovedHere = here !== base;
    // What the player did while the store was being read is newer than what was read.
    if (game === base && (hasMovedHere || this.#holdsWaiting > 0)) return false;
    this.#saved = game;
    // A write can land and still fail. Then the stored moves are this copy's own, and none is lost.
    const ownEntries = here.entries(base.length).slice(0, stored.entries.length);
    if (hasMovedHere && JSON.stringify(ownEntries) === JSON.stringify(game.entries(base.length))) {
      if (here.length === game.length) this.#saved = here;
      await this.#writeMoves();
      return true;
    }
    this.#hooks.adopt(game, stored.holds, hasMovedHere);
    return game !== base;
  }
}
