import { MAX_SUMMARIES, type RoomSummary, roomSummarySchema } from "@rattlecup/protocol";
import * as v from "valibot";
import { Observable } from "../match/observable.ts";
import { ask } from "./http.ts";
import { type ListedGame, listed } from "./listed-game.ts";
import type { Ticket } from "./ticket.ts";

/** Where a device keeps its tickets. */
export interface TicketStore {
  /** Every ticket, the most recent first. */
  all(): Ticket[];
  save(ticket: Ticket): void;
  forget(ticket: Ticket): void;
}

/** A device's games by link. */
export interface MyGamesView {
  /** Those that wait for this player come first. */
  readonly games: readonly ListedGame[];
  /** The game that was last taken off the list here, which can be put back. */
  readonly hidden?: ListedGame;
}

const REFRESH_EVERY_MS = 10_000;
/** A list that has been left open asks so seldom that the database can sleep in between. */
const FORGOTTEN = { afterMs: 1_800_000, refreshEveryMs: 900_000 };
/** For how long after a game has ended its room is asked about a rematch. */
const REMATCH_WITHIN_MS = 7 * 86_400_000;

const answerSchema = v.object({ rooms: v.array(roomSummarySchema) });

/** The list of a device's games by link, which keeps itself up to date. The members are bound. */
export class MyGames {
  readonly #store: TicketStore;
  readonly #view = new Observable<MyGamesView>({ games: [] });
  /** By token. Null stands for a server that is out of reach. */
  readonly #summaries = new Map<string, RoomSummary | null>();

  constructor(store: TicketStore) {
    this.#store = store;
    this.#show();
  }

  readonly getView = (): MyGamesView => this.#view.get();

  readonly subscribe = (listener: () => void): (() => void) => this.#view.subscribe(listener);

  /** Asks about the games now and every few seconds, until the returned function is called. */
  readonly follow = (): (() => void) => {
    const following = new AbortController();
    const began = performance.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = async (): Promise<void> => {
      await this.#refresh(following.signal);
      const isForgotten = performance.now() - began > FORGOTTEN.afterMs;
      if (!following.signal.aborted)
        timer = setTimeout(refresh, isForgotten ? FORGOTTEN.refreshEveryMs : REFRESH_EVERY_MS);
    };
    void refresh();
    return () => {
      following.abort();
      clearTimeout(timer);
    };
  };

  /** Takes a game off the list. Its seat is kept, and its link still leads there. */
  readonly hide = (game: ListedGame): void => {
    this.#store.save({ ...game.ticket, isHidden: true });
    this.#show({ hidden: game });
  };

  /** Puts back the game that was last taken off. */
  readonly unhide = (): void => {
    const { hidden } = this.getView();
    if (hidden) this.#store.save(hidden.ticket);
    this.#show({ hidden: undefined });
  };

  #tickets(): Ticket[] {
    const isRecent = ({ isOver, endedAt = 0 }: Ticket): boolean =>
      !isOver || Date.now() - endedAt < REMATCH_WITHIN_MS;
    return this.#store.all().filter((ticket) => !ticket.isHidden && isRecent(ticket));
  }

  async #refresh(signal: AbortSignal): Promise<void> {
    this.#show();
    const tickets = this.#tickets();
    const servers = new Set(tickets.map(({ server }) => server));
    await Promise.all(
      [...servers].map(async (server) => {
        const own = tickets.filter((ticket) => ticket.server === server);
        for (let done = 0; done < own.length; done += MAX_SUMMARIES) {
          await this.#summarize(server, own.slice(done, done + MAX_SUMMARIES), signal);
        }
      }),
    );
  }

  async #summarize(server: string, tickets: readonly Ticket[], signal: AbortSignal): Promise<void> {
    const body = { seats: tickets.map(({ code, token }) => ({ code, token })) };
    const answer = await ask(`${server}/api/rooms/mine`, answerSchema, { body, signal }).catch(
      () => undefined,
    );
    if (signal.aborted) return;
    for (const [index, ticket] of tickets.entries()) {
      const summary = answer?.rooms[index] ?? null;
      this.#summaries.set(ticket.token, summary);
      if (summary?.status === "gone") this.#store.forget(ticket);
    }
    this.#show();
  }

  #show(changes: Partial<MyGamesView> = {}): void {
    const games = this.#tickets().flatMap(
      (ticket) => listed(ticket, this.#summaries.get(ticket.token)) ?? [],
    );
    this.#view.update({ ...changes, games: games.sort((a, b) => a.rank - b.rank) });
  }
}
