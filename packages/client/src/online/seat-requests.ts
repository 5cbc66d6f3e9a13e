import { type RoomAddress, randomHex } from "@rattlecup/protocol";
import { claimSeat, type FoundPlace, findPlace, joinRoom, takeSeatByPass } from "./enter.ts";
import type { RoomOptions, Session } from "./session.ts";
import { keepsSeatInRematch, type Ticket } from "./ticket.ts";

/** The ways in which a device that is watching a room comes by a seat. Each rejects with a sentence. */
export class SeatRequests {
  readonly deviceKey: string;
  readonly #address: RoomAddress;
  readonly #session: Session;
  readonly #ticketIn: RoomOptions["ticketIn"];
  #looksForSeat: boolean;
  /** What the room had of removals and devices when it was last asked about this one. */
  #askedAt = "";
  #lastToken: string | undefined;

  constructor(
    { server, code, deviceKey = randomHex(), looksForSeat = false, ticketIn }: RoomOptions,
    session: Session,
  ) {
    this.deviceKey = deviceKey;
    this.#address = { server, code };
    this.#session = session;
    this.#ticketIn = ticketIn;
    this.#looksForSeat = looksForSeat;
    this.#lastToken = session.ticket?.token;
    session.view.subscribe(() => this.#lookIfDue());
  }

  /** In a rematch, this device's ticket from the game before, which shows that a seat is kept for it. */
  get lastTicket(): Ticket | undefined {
    const previous = this.#session.view.get().room?.previous;
    const ticket = previous === undefined ? undefined : this.#ticketIn?.(previous);
    return ticket && keepsSeatInRematch(ticket) ? ticket : undefined;
  }

  /** Takes a new seat. */
  async join(name: string): Promise<void> {
    const { room } = this.#session.view.get();
    const seen = room && { game: room.kind, commitment: room.commitment };
    const { deviceKey, lastTicket } = this;
    this.#sit(await joinRoom(this.#address, name, { seen, deviceKey, lastTicket }));
  }

  /** Takes the seat that a pass was made for. */
  async enterByPass(pass: string): Promise<void> {
    this.#sit(await takeSeatByPass(this.#address, pass, this.deviceKey));
  }

  /** Asks for someone's seat, and takes it by itself once it is let in. */
  async claim(seat: number): Promise<void> {
    this.#looksForSeat = true;
    this.#lastToken = undefined;
    this.#settle(await claimSeat(this.#address, seat, this.deviceKey));
  }

  #lookIfDue(): void {
    const { room, connection } = this.#session.view.get();
    // A device that has had a seat should learn how it came to lose it.
    this.#lastToken = this.#session.ticket?.token ?? this.#lastToken;
    const isCurious = this.#looksForSeat || this.#lastToken !== undefined;
    if (!room || connection !== "live" || !isCurious || this.#session.ticket) return;
    const moment = [room.removed.length, room.deviceNews?.id].join();
    if (moment === this.#askedAt) return;
    this.#askedAt = moment;
    findPlace(this.#address, this.deviceKey, this.#lastToken).then(
      (found) => moment === this.#askedAt && this.#settle(found),
      // It is asked again after the next reconnection.
      (error: unknown) => {
        if (Object(error).isTransient) this.#askedAt = "";
      },
    );
  }

  #settle({ place, ticket }: FoundPlace): void {
    if (ticket) this.#sit(ticket);
    else this.#session.show({ place });
  }

  #sit(ticket: Ticket): void {
    if (ticket.token === this.#session.ticket?.token && !ticket.joinNonce) return;
    this.#askedAt = "";
    this.#session.sit(ticket);
  }
}
