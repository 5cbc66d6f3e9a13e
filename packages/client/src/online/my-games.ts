import { MAX_SUMMARIES, type RoomSummary, roomSummarySchema } from "@rattlecup/protocol";
import * as v from "valibot";
import { Observable } from "../match/observable.ts";
import type { GameStore } from "../storage/store.ts";
import { ask } from "./http.ts";
import { isGone, type ListedGame, listed } from "./listed-game.ts";
import { type Ticket, withSeatFound } from "./ticket.ts";

/** Where a device keeps its tickets. */
export interface TicketStore {
  /** Every ticket, the most recent first. */
  all(): Ticket[];
  save(ticket: Ticket): void;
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
/** A server counts each seat that it doesn't know as a guess, so few of those are tried at once. */
const GONE_SEATS_TRIED = 3;
/** After this long, only a gone seat's link tries it again. */
const GONE_SEATS_TRIED_FOR_MS = 30 * 86_400_000;

const answerSchema = v.object({ rooms: v.array(roomSummarySchema) });

/** The list of a device's games by link, which keeps itself up to date. The members are bound. */
export class MyGames {
  readonly #store: TicketStore;
  readonly #games: GameStore;
  readonly #view = new Observable<MyGamesView>({ games: [] });
  /** By token. Null stands for a server that is out of reach. */
  readonly #summaries = new Map<string, RoomSummary | null>();
  /** The tokens of the finished games that need no fetching. */
  readonly #fetched = new Set<string>();
  readonly #storeListeners = new Set<() => unknown>();

  /** A game that is found to have ended is fetched into `games`. */
  constructor(store: TicketStore, games: GameStore) {
    this.#store = store;
    this.#games = games;
    this.#show();
  }

  readonly getView = (): MyGamesView => this.#view.get();

  readonly subscribe = (listener: () => void): (() => void) => this.#view.subscribe(listener);

  /** Calls the listener when the list has stored a game, or added to one. Returns how to stop. */
  readonly onStored = (listener: () => unknown): (() => void) => {
    this.#storeListeners.add(listener);
    return () => void this.#storeListeners.delete(listener);
  };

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
    void this.#lookForGoneSeats(following.signal);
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
    return this.#store.all().filter(isRecent);
  }

  async #refresh(signal: AbortSignal): Promise<void> {
    this.#show();
    const tickets = this.#tickets().filter(({ goneAt }) => goneAt === undefined);
    await forEachServer(tickets, async (server, own) => {
      for (let done = 0; done < own.length; done += MAX_SUMMARIES) {
        await this.#summarize(server, own.slice(done, done + MAX_SUMMARIES), signal);
      }
    });
  }

  /** Asks about the seats that went last, and goes on for as long as any of them is back. */
  async #lookForGoneSeats(signal: AbortSignal): Promise<void> {
    const tickets = this.#tickets()
      .filter(({ goneAt = -Infinity }) => Date.now() - goneAt < GONE_SEATS_TRIED_FOR_MS)
      .sort((a, b) => (b.goneAt ?? 0) - (a.goneAt ?? 0) || b.joinedAt - a.joinedAt);
    await forEachServer(tickets, async (server, own) => {
      for (let done = 0; done < own.length; done += GONE_SEATS_TRIED) {
        const tried = own.slice(done, done + GONE_SEATS_TRIED);
        const summaries = await this.#summarize(server, tried, signal);
        if (summaries.every(isGone)) return;
      }
    });
  }

  /** Asks about some seats, acts on the answers and returns them. Out of reach, there are none. */
  async #summarize(
    server: string,
    tickets: readonly Ticket[],
    signal: AbortSignal,
  ): Promise<RoomSummary[]> {
    const body = { seats: tickets.map(({ code, token }) => ({ code, token })) };
    const answer = await ask(`${server}/api/rooms/mine`, answerSchema, { body, signal }).catch(
      () => undefined,
    );
    if (signal.aborted) return [];
    const summaries = answer?.rooms ?? [];
    for (const [index, { token }] of tickets.entries()) {
      this.#summaries.set(token, summaries[index] ?? null);
    }
    const gone = this.#noteGoneSeats(tickets);
    this.#show();
    for (const ticket of gone) await this.#keepUnsentMoves(ticket);
    for (const ticket of tickets) await this.#fetchIfEnded(ticket);
    return summaries;
  }

  /** Notes which of these seats are gone and which are back, and returns those that are gone. */
  #noteGoneSeats(asked: readonly Ticket[]): Ticket[] {
    const gone: Ticket[] = [];
    const tokens = new Set(asked.map(({ token }) => token));
    const now = Date.now();
    // They are read again, because another window may have changed one during the request.
    for (const ticket of this.#store.all().filter(({ token }) => tokens.has(token))) {
      const summary = this.#summaries.get(ticket.token);
      // A server that has closed for good never says so. Taking its game off the list does.
      if (!summary && !ticket.isHidden) continue;
      const noted = withSeatFound(ticket, !!summary && !isGone(summary), now);
      if (noted.goneAt !== undefined) gone.push(noted);
      try {
        if (noted !== ticket) this.#store.save(noted);
      } catch {
        // The seat is as it was, and is asked about again.
      }
    }
    return gone;
  }

  async #keepUnsentMoves(ticket: Ticket): Promise<void> {
    if (!ticket.outbox) return;
    try {
      const { keepUnsentMoves } = await import("./unsent-moves.ts");
      await keepUnsentMoves(this.#games, ticket);
      for (const listener of this.#storeListeners) listener();
    } catch {
      // The ticket still has the moves, so the next list to open tries again.
    }
  }

  async #fetchIfEnded(ticket: Ticket): Promise<void> {
    const { token, isOver } = ticket;
    const hasEnded = this.#summaries.get(token)?.status === "finished";
    if (!hasEnded || isOver || this.#fetched.has(token)) return;
    this.#fetched.add(token);
    try {
      // Replaying a room takes every game's rules, which a page that only lists should not load.
      const { fetchResult } = await import("./fetch-result.ts");
      await fetchResult(this.#games, ticket);
      for (const listener of this.#storeListeners) listener();
    } catch {
      // The room still has the game, so the next refresh tries again.
      this.#fetched.delete(token);
    }
  }

  #show(changes: Partial<MyGamesView> = {}): void {
    const games = this.#tickets()
      .filter(({ isHidden, goneAt }) => !isHidden && goneAt === undefined)
      .flatMap((ticket) => listed(ticket, this.#summaries.get(ticket.token)) ?? []);
    this.#view.update({ ...changes, games: games.sort((a, b) => a.rank - b.rank) });
  }
}

async function forEachServer(
  tickets: readonly Ticket[],
  task: (server: string, own: readonly Ticket[]) => Promise<void>,
): Promise<void> {
  const servers = new Set(tickets.map(({ server }) => server));
  const ticketsAt = (server: string): Ticket[] => tickets.filter((one) => one.server === server);
  await Promise.all([...servers].map((server) => task(server, ticketsAt(server))));
}
