import type { DeviceNews } from "@rattlecup/protocol";

/** What a room knows of one token. */
export interface Device {
  readonly seat: number;
  /** The id of the event that gave it its seat, or in which it asked for it. */
  readonly since: number;
  readonly standing: "seated" | "asking" | "refused" | "shut-out";
  /** Whether it has its seat only on another player's word. Then it can't give the seat up. */
  readonly isVouchedFor: boolean;
}

/** The tokens of a room, by their hashes. Only the server knows them, from its rows. */
export class Devices {
  readonly #byHash = new Map<string, Device>();

  /** What is known of a token. Its seat may have been removed since. */
  get(tokenHash: string | undefined): Device | undefined {
    return this.#byHash.get(tokenHash ?? "");
  }

  /** Notes the token that a seat was taken with. */
  join(tokenHash: string, seat: number, since: number): void {
    this.#byHash.set(tokenHash, { seat, since, standing: "seated", isVouchedFor: false });
  }

  /** Follows a `device` event, and the token that was stored with it. */
  follow({ id, seat, change, from = 0 }: DeviceNews, tokenHash: string | null): void {
    const own = [...this.#byHash].filter(([, device]) => device.seat === seat);
    for (const [hash, device] of own) {
      if (device.standing === "asking" && change !== "passed") {
        const standing = change === "admitted" ? "seated" : "refused";
        this.#byHash.set(hash, { ...device, since: id, standing });
      } else if (change === "reclaimed" && device.standing === "seated" && device.since > from) {
        this.#byHash.set(hash, { ...device, standing: "shut-out" });
      }
    }
    if (!tokenHash) return;
    const giver = own.find(
      ([, { since, standing }]) => since === from && standing === "seated",
    )?.[1];
    const standing = change === "asked" ? "asking" : "seated";
    this.#byHash.set(tokenHash, {
      seat,
      since: id,
      standing,
      isVouchedFor: giver?.isVouchedFor ?? true,
    });
  }
}
