import { type DeviceNews, devicesOf, type Place, type Room, seatIn } from "@rattlecup/protocol";

/** How a token came to a seat: by joining, from another device, or by a request that got no yes. */
interface Arrival {
  readonly seat: number;
  /** The id of the event that gave it its seat, or in which it asked for it. */
  readonly since: number;
  readonly how: "joined" | "later" | "asked";
}

/** The tokens of a room, by their hashes. Only the server knows them, from its rows. */
export class Tokens {
  readonly #arrivals = new Map<string, Arrival>();
  /** For each seat, the token that asked for it last. */
  readonly #askers = new Map<number, string>();
  /** How many requests for seats the room has had. */
  claims = 0;

  /** Notes the token that a seat was taken with. */
  join(tokenHash: string, seat: number, since: number): void {
    this.#arrivals.set(tokenHash, { seat, since, how: "joined" });
  }

  /** Follows a `device` event, and the token that was stored with it. */
  follow({ id, seat, change }: DeviceNews, tokenHash: string | null): void {
    const token = change === "admitted" ? this.#askers.get(seat) : tokenHash;
    if (!token) return;
    this.#arrivals.set(token, { seat, since: id, how: change === "asked" ? "asked" : "later" });
    if (change !== "asked") return;
    this.#askers.set(seat, token);
    this.claims++;
  }

  /** Where a token stands in the room as it is now. */
  placeOf(room: Room, tokenHash: string | undefined): Place {
    const arrival = this.#arrivals.get(tokenHash ?? "");
    if (!arrival) return { standing: "none" };
    const { seat, since, how } = arrival;
    if (!seatIn(room, seat)) {
      const wasRemoved = how !== "asked" && room.removed.some((one) => one.seat === seat);
      return { standing: wasRemoved ? "removed" : "none" };
    }
    const { later, claim } = devicesOf(room, seat);
    if (how === "asked")
      return { standing: claim?.id === since ? "asking" : "refused", seat, since };
    const device = later.find(({ id }) => id === since);
    const standing = how === "joined" || device ? "seated" : "shut-out";
    return { standing, seat, since, ...(device?.isStandIn && { isStandIn: true }) };
  }
}
