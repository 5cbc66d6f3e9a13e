import type { Presence, RoomAddress, RoomEvent } from "@rattlecup/protocol";
import { devicesOf, type Room, seatIn } from "@rattlecup/protocol";
import { Observable } from "../match/observable.ts";
import type { GameStore } from "../storage/store.ts";
import { messageOf } from "../text/words.ts";
import { Feed } from "./feed.ts";
import { followEvent } from "./follow-event.ts";
import { describeOutage, RoomError, roomUrl } from "./http.ts";
import { hasCopy, IN_HISTORY } from "./live-copies.ts";
import { RoomCopy } from "./room-copy.ts";
import { type Ticket, withSeatFound } from "./ticket.ts";
import { keepUnsentMoves } from "./unsent-moves.ts";
import { commitmentFault, type Verdict, verdictOn } from "./verdict.ts";
import { type RoomFacts, type RoomView, viewFrom } from "./view.ts";

/** Which room to follow, and where this device keeps things. */
export interface RoomOptions extends RoomAddress {
  /** The seat that this device remembers in that room. Without one, it watches. */
  readonly ticket?: Ticket;
  /** Stores the ticket whenever it changes. It is given nothing once the log ends the seat. */
  readonly remember?: (ticket: Ticket | undefined) => void | Promise<void>;
  /** This device's own secret, from which its tokens are made. Without one, they are random. */
  readonly deviceKey?: string;
  /** Whether, with no ticket, it asks the room if it has a seat there after all, or was turned away. */
  readonly looksForSeat?: boolean;
  /** This device's ticket for another room on the same server. A rematch asks for the last one. */
  readonly ticketIn?: (code: string) => Ticket | undefined;
  /** Where the game is kept, as far as it has been seen, if this device has a seat. */
  readonly store?: GameStore;
}

/** The seat that sent an entry, and its name for the move. */
export type Origin = Pick<Extract<RoomEvent, { type: "entry" }>, "seat" | "moveId">;

/** How long an answered request may take to show on the stream before that is thought dead. */
const ECHO_WITHIN_MS = 3000;

/**
 * The part of a room's client that follows the server's events. It keeps a copy of the log, and the
 * ticket.
 */
export class Session {
  readonly view: Observable<RoomView>;
  /** Who sent each of the game's entries, by the entry's number. */
  readonly origins: Origin[] = [];
  readonly #options: RoomOptions;
  readonly #onReturn: () => void;
  readonly #copy: RoomCopy | undefined;
  #ticket: Ticket | undefined;
  /** A ticket that the server doesn't know. It stays stored, unless the log shows why. */
  #goneTicket: Ticket | undefined;
  #feed: Feed | undefined;
  /**
   * While a connection catches up, this runs ahead of the view, so that screens don't replay old
   * events.
   */
  #room: Room | undefined;
  #isCaughtUp = false;
  #isPolling = false;
  #isReturning = false;
  /** Tickets have their own queue, so that a slow store of games never delays one. */
  #remembering: Promise<unknown> = Promise.resolve();
  #copying: Promise<unknown> = Promise.resolve();
  #hasCopyFailed = false;

  /** `onReturn` is called on finding that the seat was handed over while this device was off. */
  constructor(options: RoomOptions, onReturn: () => void) {
    this.#options = options;
    this.#onReturn = onReturn;
    this.#ticket = options.ticket;
    this.#copy = options.store && new RoomCopy(options.store);
    const presence = { connected: [], watchers: 0 };
    this.view = new Observable(
      viewFrom({ connection: "connecting", presence, isBusy: false }, undefined),
    );
  }

  get ticket(): Ticket | undefined {
    return this.#ticket;
  }

  /** Follows the room until the signal aborts or the connection is closed for good. */
  async follow(signal: AbortSignal): Promise<void> {
    if (this.#ticket?.isHidden) this.keep({ ...this.#ticket, isHidden: undefined });
    this.#isCaughtUp = false;
    this.#feed = new Feed(roomUrl(this.#options), {
      token: () => this.#ticket?.token,
      isPolling: () => this.#isPolling,
      position: () => this.#room?.length ?? 0,
      onEvent: (event) => this.#takeEvent(event),
      onPresence: (presence) => this.#takePresence(presence),
      onTrouble: ({ code, message }) => {
        this.#isCaughtUp = false;
        const cause =
          code === "unreachable" || code === "strange-answer" ? describeOutage() : message;
        const comfort = this.#ticket ? " Your seat is safe." : "";
        this.show({ connection: "reconnecting", notice: `${cause}${comfort} Trying again…` });
      },
    });
    try {
      await this.#feed.follow(signal);
    } catch (error) {
      const ticket = this.#ticket;
      let isInHistory = false;
      if (ticket && error instanceof RoomError && error.isGone) {
        this.keep(withSeatFound(ticket, false));
        this.#goneTicket = ticket;
        this.#ticket = undefined;
        if (error.code === "no-such-token") return this.follow(signal);
        isInHistory = await this.#finishCopy(ticket);
      }
      const notice = isInHistory
        ? `The room has expired, or the server has lost it. ${IN_HISTORY}`
        : messageOf(error);
      this.show({ connection: "closed", notice, isInHistory });
    }
  }

  /** Connects afresh at once. */
  reconnect(): void {
    this.#isCaughtUp = false;
    this.#feed?.renew();
  }

  /** While it polls, it only asks now and then, and takes no seat back from the computer. */
  setPolling(isPolling: boolean): void {
    this.#isPolling = isPolling;
    this.reconnect();
  }

  /** Changes what screens see. */
  show(changes: Partial<RoomFacts>): void {
    this.view.update(viewFrom({ ...this.view.get(), ...changes }, this.#ticket));
  }

  /** Takes up a seat. As on opening the room, the computer then stops playing it. */
  sit(ticket: Ticket): void {
    this.keep(ticket);
    this.#isReturning = true;
    this.show({ place: undefined });
    this.reconnect();
  }

  /** Takes up, changes or gives up a ticket. */
  keep(ticket: Ticket | undefined): void {
    if (ticket === this.#ticket) return;
    this.#ticket = ticket;
    this.#remember(ticket);
  }

  /** Resolves when the ticket and the game are stored, or storing them has failed. */
  async settled(): Promise<void> {
    await Promise.all([this.#remembering, this.#copying]);
  }

  /**
   * Resolves once the view shows the effect of a request that the server has answered, or once it
   * is clear that it never will.
   */
  until(isShown: (view: RoomView) => boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        const view = this.view.get();
        if (!isShown(view) && view.connection !== "closed" && !signal.aborted) return;
        clearTimeout(overdue);
        unsubscribe();
        signal.removeEventListener("abort", check);
        resolve();
      };
      const overdue = setTimeout(() => this.reconnect(), ECHO_WITHIN_MS);
      const unsubscribe = this.view.subscribe(check);
      signal.addEventListener("abort", check);
      check();
    });
  }

  #takeEvent(event: RoomEvent): void {
    const before = this.#room;
    this.#room = followEvent(this.#options.code, this.#room, event);
    if (event.type === "entry" && before?.game)
      this.origins[before.game.length] = { seat: event.seat, moveId: event.moveId };
    const fault = commitmentFault(this.#room, this.#ticket);
    if (fault) throw new Error(`These dice can't be trusted. ${fault}`);
    const ticket = this.#ticket ?? this.#goneTicket;
    if (ticket?.commitment === this.#room.commitment) {
      const isRemoved = event.type === "removed" && event.seat === ticket.seat;
      const isShut = isShutOut(ticket, before, this.#room);
      if (isRemoved || isShut) {
        this.#ticket = this.#goneTicket = undefined;
        this.#remember(undefined);
      }
      if (isShut) this.reconnect();
    }
    if (this.#isCaughtUp) this.#showRoom(this.#room, {});
  }

  #takePresence(presence: Presence): void {
    const before = this.view.get();
    if (this.#isCaughtUp) this.show({ presence });
    else if (this.#room) {
      this.#isCaughtUp = true;
      if (this.#ticket) this.keep(withSeatFound(this.#ticket, true));
      const notice = before.connection === "live" ? before.notice : undefined;
      this.#showRoom(this.#room, { presence, connection: "live", notice });
      this.#isReturning = this.view.get().isReplaced && (this.#isReturning || !before.isReplaced);
      if (this.#isReturning && !this.#isPolling) {
        this.#isReturning = false;
        this.#onReturn();
      }
    }
    // The feed now hangs up, and its next connection starts by catching up.
    if (this.#isPolling) this.#isCaughtUp = false;
  }

  #showRoom(room: Room, changes: Partial<RoomFacts>): void {
    const name = seatIn(room, this.#ticket?.seat)?.name;
    if (this.#ticket && name && name !== this.#ticket.name) this.keep({ ...this.#ticket, name });
    // A night that has ended can be taken up again.
    if (room.game && !room.game.isOver && this.#ticket?.isOver) {
      this.keep({ ...this.#ticket, isOver: undefined, endedAt: undefined });
    }
    const shown = this.view.get();
    const isKept = room.game === shown.room?.game && (shown.me !== undefined || !this.#ticket);
    if (!room.game || isKept) {
      this.show({ ...changes, room });
      return;
    }
    const ticket = this.#ticket;
    const verdict = verdictOn(room, ticket);
    if (ticket) this.#keepCopy(room, ticket, verdict);
    if (ticket && room.game.isOver && !ticket.isOver)
      this.keep({ ...ticket, holds: undefined, isOver: true, endedAt: Date.now() });
    this.show({ ...changes, room, verdict });
  }

  #remember(ticket: Ticket | undefined): void {
    this.#remembering = this.#remembering
      .then(() => this.#options.remember?.(ticket))
      .catch((error: unknown) => {
        this.show({ notice: `Your seat can't be remembered. ${messageOf(error)}` });
      });
  }

  /** Brings the copy of a room that has gone up to date, and says whether there is one. */
  async #finishCopy(ticket: Ticket): Promise<boolean> {
    const { store } = this.#options;
    if (!store) return false;
    await this.#copying;
    // The ticket still has the moves, and the list of games tries again.
    await keepUnsentMoves(store, ticket).catch(() => undefined);
    return hasCopy(store, ticket);
  }

  #keepCopy(room: Room, ticket: Ticket, verdict: Verdict | undefined): void {
    this.#copying = this.#copying
      .then(() => this.#copy?.keep(room, ticket, verdict))
      .catch((error: unknown) => {
        // Every move tries again, but the player is told only the first time and at the end.
        if (this.#hasCopyFailed && !room.game?.isOver) return;
        this.#hasCopyFailed = true;
        this.show({ notice: `This game can't be added to your history. ${messageOf(error)}` });
      });
  }
}

/** Whether an event has taken the seat from a device that came to it from another. */
function isShutOut({ seat, since }: Ticket, before: Room | undefined, after: Room): boolean {
  const isIn = (room: Room): boolean => devicesOf(room, seat).later.some(({ id }) => id === since);
  return before !== undefined && isIn(before) && !isIn(after);
}
