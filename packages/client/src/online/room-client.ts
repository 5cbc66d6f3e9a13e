import type { BotLevel, Game } from "@rattlecup/engine";
import type { MoveOf, Pace, RoomAddress } from "@rattlecup/protocol";
import { indexSchema, readPass, roomRules, rosterOf } from "@rattlecup/protocol";
import * as v from "valibot";
import { randomId } from "../match/new-game.ts";
import type { Holds } from "../storage/store.ts";
import { messageOf } from "../text/words.ts";
import { joinRoom } from "./enter.ts";
import { ask, roomUrl } from "./http.ts";
import { withRetries } from "./retries.ts";
import { SeatRequests } from "./seat-requests.ts";
import { type Origin, type RoomOptions, Session } from "./session.ts";
import type { QueuedMove, Ticket } from "./ticket.ts";
import type { RoomView } from "./view.ts";

const answerSchema = v.object({ lastEventId: indexSchema });
const passSchema = v.object({ pass: v.pipe(v.string(), v.transform(readPass), v.string()) });
const TRIES = 4;
/** An answer that comes sooner than this needs no word about waiting. */
const LATE_AFTER_MS = 600;

/**
 * One device's place in a room. The members are bound. Each request resolves to whether it
 * succeeded, once the view shows its effect; if it failed, the view's `notice` says why.
 */
export class RoomClient {
  readonly address: RoomAddress;
  readonly #session: Session;
  readonly #seatRequests: SeatRequests;
  #running: AbortSignal = AbortSignal.abort();
  #requests = 0;
  #rosterChange = Promise.resolve(true);

  constructor(options: RoomOptions) {
    this.address = { server: options.server, code: options.code };
    this.#session = new Session(options, () => void this.takeBack());
    this.#seatRequests = new SeatRequests(options, this.#session);
  }

  /** Connects, and reconnects whenever it has to. Returns how to stop. */
  readonly connect = (): (() => void) => {
    const running = new AbortController();
    this.#running = running.signal;
    void this.#session.follow(running.signal);
    return () => running.abort();
  };

  /** Connects afresh at once, as when a phone wakes or its network comes back. */
  readonly reconnect = (): void => this.#session.reconnect();

  /**
   * A client that polls holds no connection, and asks now and then instead. A hidden tab should,
   * because over HTTP/1.1 a browser has only six connections for all of a site's tabs.
   */
  readonly setPolling = (isPolling: boolean): void => this.#session.setPolling(isPolling);

  readonly getView = (): RoomView => this.#session.view.get();

  readonly subscribe = (listener: () => void): (() => void) =>
    this.#session.view.subscribe(listener);

  /** Resolves when the ticket and the game are stored, or storing them has failed. */
  readonly settled = (): Promise<void> => this.#session.settled();

  /** Takes a seat, for someone who has been watching. */
  readonly join = (name: string): Promise<boolean> =>
    this.#enter(() => this.#seatRequests.join(name));

  /** Takes the seat that another device made this pass for. */
  readonly enterByPass = (pass: string): Promise<boolean> =>
    this.#enter(() => this.#seatRequests.enterByPass(pass));

  /** Says "I am Dee". The view's `place` follows the answer, and the seat comes with a yes. */
  readonly claim = (seat: number): Promise<boolean> =>
    this.#attempt(() => this.#seatRequests.claim(seat));

  /** Lets in, or turns away, one of the view's `claims`. */
  readonly answerClaim = (claim: number, admit: boolean): Promise<boolean> =>
    this.#request("answer", { claim, admit });

  /** A code that carries this seat to another device, once. Rejects with a sentence. */
  readonly makePass = async (): Promise<string> =>
    (await this.#askAsSeat("pass", passSchema, {})).pass;

  /** Shuts out this seat's stand-ins, and its devices that came after this one. */
  readonly reclaim = (): Promise<boolean> => this.#request("reclaim", {});

  /** Puts the view's `deviceNews` away. */
  readonly dismissNews = (): void => {
    const { ticket } = this.#session;
    if (ticket) this.#session.keep({ ...ticket, newsSeen: this.getView().room?.length });
    this.#session.show({});
  };

  /** For the host: changes the game's set-up, such as to `{ rules: "free" }`. */
  readonly configure = (setup: object): Promise<boolean> => this.#request("setup", { setup });

  /** For the host: chooses between playing live and over days. */
  readonly setPace = (pace: Pace): Promise<boolean> => this.#request("setup", { pace });

  /** For the host: closes the lobby to newcomers, or opens it. */
  readonly setLocked = (isLocked: boolean): Promise<boolean> =>
    this.#request("setup", { isLocked });

  /** For the host: lets someone who was removed join again. */
  readonly readmit = (seat: number): Promise<boolean> => this.#request("readmit", { seat });

  /**
   * For the host of a night that has not started: changes its roster. Each change waits for the one
   * before, because the whole roster is sent and would otherwise undo it.
   */
  readonly changeRoster = (change: (names: string[]) => string[]): Promise<boolean> => {
    this.#rosterChange = this.#rosterChange.then(() => {
      const { room } = this.getView();
      const rosterWas = room && rosterOf(room);
      const setup = { players: rosterWas && change(rosterWas) };
      return this.#request("setup", { setup, rosterWas });
    });
    return this.#rosterChange;
  };

  /** For the host: seats a computer player. A repeat would seat another, so it is tried once. */
  readonly addComputer = (level: BotLevel): Promise<boolean> =>
    this.#request("computers", { level }, 1);

  /** For the host: takes a seat out of the lobby, or frees a name at a Bunco night. */
  readonly remove = (seat: number): Promise<boolean> => this.#request("remove", { seat });

  /** For the host: starts the game, and makes its opening move if it has one. */
  readonly start = async (): Promise<boolean> => {
    await this.#rosterChange;
    if (!(await this.#request("start", { nonce: this.#session.ticket?.startNonce }))) return false;
    const { room } = this.getView();
    const opening = room?.game?.length === 0 && roomRules(room.kind).openingMove;
    return !opening || this.move(opening);
  };

  /** Sends a move under one id until the server answers. Screens play through a `RoomMatch`. */
  readonly move = (move: MoveOf<Game>): Promise<boolean> =>
    this.#request(
      "moves",
      { id: randomId(), at: this.getView().room?.game?.length ?? 0, move },
      Infinity,
    );

  /** Like {@link RoomClient.move}, for a move that has waited. It rejects if the move is refused. */
  readonly deliver = ({ id, at, move }: QueuedMove): Promise<void> =>
    this.#post("moves", { id, at, move }, Infinity);

  /** Has the computer stand in for the view's `silent` seat. */
  readonly handOver = (seat: number): Promise<boolean> => this.#request("hand-over", { seat });

  /** Takes this device's seat back from a stand-in. Connecting after an absence does so too. */
  readonly takeBack = (): Promise<boolean> => this.#request("return", {});

  /** Gives up the seat in a lobby or at a night. During a game, the computer stands in until a return. */
  readonly leave = (): Promise<boolean> => this.#request("leave", {});

  /** Gives the game up for good. */
  readonly resign = (): Promise<boolean> => this.#request("resign", {});

  /** Opens the rematch unless someone has, and joins it. The app stores the ticket and moves on. */
  readonly rematch = async (): Promise<Ticket | undefined> => {
    let ticket: Ticket | undefined;
    await this.#attempt(async () => {
      await this.#post("rematch", {}, TRIES);
      const { room, me } = this.getView();
      if (!room?.rematch || !me) return;
      const own = { deviceKey: this.#seatRequests.deviceKey, lastTicket: this.#session.ticket };
      ticket = await joinRoom({ ...this.address, code: room.rematch }, me.name, own);
    });
    return ticket;
  };

  /** In a rematch, the name under which a seat is kept for this device. */
  get keptName(): string | undefined {
    return this.#seatRequests.lastTicket?.name;
  }

  /** The dice that were last held here. They are kept with the ticket, to survive a reload. */
  get holds(): Holds | undefined {
    return this.#session.ticket?.holds;
  }

  set holds({ at, held }: Holds) {
    const { ticket } = this.#session;
    if (ticket) this.#session.keep({ ...ticket, holds: { at, held: [...held] } });
  }

  /** Who sent each of the game's entries, by the entry's number. It can run ahead of the view. */
  get origins(): readonly Origin[] {
    return this.#session.origins;
  }

  /** The moves that wait to be sent. They too are kept with the ticket. */
  get outbox(): readonly QueuedMove[] {
    return this.#session.ticket?.outbox ?? [];
  }

  set outbox(moves: readonly QueuedMove[]) {
    const { ticket } = this.#session;
    if (ticket)
      this.#session.keep({ ...ticket, outbox: moves.length > 0 ? [...moves] : undefined });
  }

  #askAsSeat<Answer>(
    route: string,
    schema: v.GenericSchema<unknown, Answer>,
    body: object,
  ): Promise<Answer> {
    return ask(`${roomUrl(this.address)}/${route}`, schema, {
      token: this.#session.ticket?.token,
      body,
    });
  }

  #enter(takeSeat: () => Promise<void>): Promise<boolean> {
    return this.#attempt(async () => {
      if (this.getView().me) return;
      await takeSeat();
      await this.#session.until(({ me }) => me !== undefined, this.#running);
    });
  }

  #request(route: string, body: object, tries = TRIES): Promise<boolean> {
    return this.#attempt(() => this.#post(route, body, tries));
  }

  async #post(route: string, body: object, tries: number): Promise<void> {
    const signal = this.#running;
    const { lastEventId } = await withRetries(() => this.#askAsSeat(route, answerSchema, body), {
      tries,
      signal,
    });
    await this.#session.until(({ room }) => (room?.length ?? 0) >= lastEventId, signal);
  }

  async #attempt(task: () => Promise<void>): Promise<boolean> {
    const { connection, notice } = this.getView();
    this.#requests++;
    this.#session.show({ isBusy: true, notice: connection === "live" ? undefined : notice });
    const overdue = setTimeout(() => this.#session.show({ isLate: true }), LATE_AFTER_MS);
    const failure = await task().then(() => undefined, messageOf);
    clearTimeout(overdue);
    const waiting = --this.#requests > 0 ? {} : { isBusy: false, isLate: false };
    this.#session.show(failure === undefined ? waiting : { ...waiting, notice: failure });
    return failure === undefined;
  }
}
