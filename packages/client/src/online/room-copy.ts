import type { PlayedGame } from "@rattlecup/protocol";
import { playerOf, type Room, seatIn } from "@rattlecup/protocol";
import { summaryWith } from "../storage/extras.ts";
import { addsSecret, forkGame, importGame } from "../storage/files.ts";
import { openGame } from "../storage/open.ts";
import { commonPrefixLength } from "../storage/prefix.ts";
import type { GameStore } from "../storage/store.ts";
import { type GameSummary, idOf, summarize } from "../storage/summary.ts";
import { newWayId } from "../storage/ways.ts";
import type { Ticket } from "./ticket.ts";
import type { Verdict } from "./verdict.ts";

/** Keeps a room's game in a device's store, in a time for each move that does not grow with it. */
export class RoomCopy {
  readonly #store: GameStore;
  /** How many entries the stored game is known to have in common with the room's. */
  #shared = 0;

  constructor(store: GameStore) {
    this.#store = store;
  }

  /** Stores what is new in the room's game, unless the player has deleted it. One call at a time. */
  async keep(room: Room, ticket: Ticket, verdict: Verdict | undefined): Promise<void> {
    // A game that fails its check is kept too, as it was seen, but without the false secret.
    const game = verdict?.isFair ? verdict.game : room.game;
    if (!game?.length || (await this.#store.removedAt(idOf(game))) !== undefined) return;
    const extras = { seat: playerOf(room, seatIn(room, ticket.seat)), isRoomCopy: true };
    const summary = { ...summarize(game), ...extras };
    try {
      await this.#catchUp(game, summary);
    } catch (error) {
      if (!game.isOver) throw error;
      // A damaged copy must not cost the result, which an import stores beside it.
      await importGame(this.#store, game, extras);
    }
  }

  async #catchUp(game: PlayedGame, summary: GameSummary): Promise<void> {
    // Another window may write first. Failing twice, the copy may have been put back shorter.
    for (const from of [this.#shared, this.#shared, 0]) {
      if (!(await this.#write(game, summary, from))) continue;
      this.#shared = game.length;
      return;
    }
    throw new Error("Something else keeps changing its copy.");
  }

  /** Compares the entries from a number on, and writes. False if the store changed in between. */
  async #write(game: PlayedGame, summary: GameSummary, from: number): Promise<boolean> {
    const stored = await this.#store.read(summary.id, from);
    if (!stored) return this.#store.add(game.toRecord(), summary);
    const entries = game.entries(from);
    const shared = commonPrefixLength({ entries }, stored);
    const hasParted = shared < Math.min(entries.length, stored.entries.length);
    if (hasParted) await this.#setAside(summary);
    if (hasParted || addsSecret(game, stored.header)) {
      return this.#store.replace(game.toRecord(), summary);
    }
    if (shared === entries.length) return true;
    return this.#store.append(from + shared, entries.slice(shared), summary);
  }

  /** A night that was carried on here while its room seemed gone becomes a game of its own. */
  async #setAside({ id, seat }: GameSummary): Promise<void> {
    const opened = await openGame(this.#store, id);
    if (!opened) return;
    const game = forkGame(opened.game, await newWayId(this.#store, id));
    await this.#store.add(game.toRecord(), summaryWith(game, { seat }));
  }
}
