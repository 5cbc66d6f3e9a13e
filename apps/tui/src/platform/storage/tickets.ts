import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { isSpent, readTicket, type Ticket, withSeatFound } from "@rattlecup/client/online";
import { messageOf } from "@rattlecup/client/text";
import { isSameName } from "@rattlecup/engine";
import { type RoomAddress, randomHex } from "@rattlecup/protocol";
import { isSameServer } from "../servers.ts";
import { readSmallFile, replaceAtomically } from "./disk.ts";
import { ifPossible, reasonOf } from "./files.ts";
import { dataFolder } from "./home.ts";
import { retryIfLocked } from "./retry.ts";

/** A ticket, and when its seat was last sat in. */
export interface KeptSeat {
  readonly ticket: Ticket;
  readonly usedAt: number;
}

/** The remembered seats in online rooms: a file each, which only this user can read. */
export class Tickets {
  readonly #folder: string;
  #deviceKey: string | undefined;

  constructor(home: string = dataFolder()) {
    this.#folder = join(home, "seats");
  }

  /** The seats in games that have not been seen to end, the one last used first. */
  unfinished(): KeptSeat[] {
    return this.#seats().filter(
      ({ ticket }) => !ticket.isOver && !ticket.isHidden && !isGone(ticket),
    );
  }

  /** Every ticket, the one last used first. */
  all(): Ticket[] {
    return this.#seats().map(({ ticket }) => ticket);
  }

  /** This terminal's own secret, from which its tokens are made. If it can't be stored, it lasts for this run. */
  deviceKey(): string {
    const path = join(this.#folder, "device-key");
    this.#deviceKey ??=
      ifPossible(() => {
        fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
        if (!readSmallFile(path)?.trim())
          replaceAtomically(path, randomHex(), { mode: 0o600, flush: true });
        return readSmallFile(path)?.trim();
      }) ?? randomHex();
    return this.#deviceKey;
  }

  /** The key for taking a seat under a name. One terminal can have several seats in a room, each with its own. */
  keyFor(address: RoomAddress, name = ""): string {
    const seated = this.find(address);
    return seated && !isGone(seated) ? `${this.deviceKey()} ${name}` : this.deviceKey();
  }

  /** The ticket for a room under a name, or without a name the one last used. Gone seats come last. */
  find({ server, code }: RoomAddress, name?: string): Ticket | undefined {
    return this.all()
      .filter((ticket) => ticket.code === code && isSameServer(ticket.server, server))
      .sort((a, b) => Number(isGone(a)) - Number(isGone(b)))
      .find((ticket) => name === undefined || isSameName(ticket.name, name));
  }

  /** A sentence for each of a room's files that can't be read. Such a file is left as it is. */
  problemsWith({ code }: RoomAddress): string[] {
    return this.#read(`${code}-`).filter((one) => typeof one === "string");
  }

  /** Stores a ticket, or throws a sentence. */
  save(ticket: Ticket): void {
    try {
      fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      const text = `${JSON.stringify(ticket)}\n`;
      replaceAtomically(this.#pathOf(ticket), text, { mode: 0o600, flush: true });
    } catch (error) {
      throw new Error(`The data folder can't be written: ${reasonOf(error)}.`);
    }
  }

  /** Stores a ticket from another device. That doesn't count as using its seat, which may be long abandoned. */
  receive(ticket: Ticket): void {
    const usedAt = ifPossible(() => fs.statSync(this.#pathOf(ticket)).mtimeMs);
    this.save(ticket);
    this.touch(ticket, new Date(usedAt ?? Math.min(ticket.joinedAt, Date.now())));
  }

  /** Notes when a seat was in use. */
  touch(ticket: Ticket, at: Date = new Date()): void {
    ifPossible(() => fs.utimesSync(this.#pathOf(ticket), at, at));
  }

  /** Notes that a seat's server doesn't know it. Its token is kept. */
  noteGone(ticket: Ticket): void {
    ifPossible(() => this.save(withSeatFound(ticket, false)));
  }

  forget(ticket: Ticket): void {
    ifPossible(() => retryIfLocked(() => fs.unlinkSync(this.#pathOf(ticket))));
  }

  /** Forgets the seats in games that ended long ago. */
  tidy(): void {
    for (const { ticket } of this.#seats()) {
      if (isSpent(ticket)) this.forget(ticket);
    }
  }

  #seats(): KeptSeat[] {
    const seats = this.#read().filter((one) => typeof one !== "string");
    return seats.sort((a, b) => b.usedAt - a.usedAt);
  }

  #read(prefix = ""): (KeptSeat | string)[] {
    const names = ifPossible(() => fs.readdirSync(this.#folder)) ?? [];
    return names
      .filter((name) => name.startsWith(prefix) && name.endsWith(".json"))
      .map((name) => join(this.#folder, name))
      .map((path) => {
        try {
          const ticket = readTicket(readSmallFile(path) ?? "");
          return { ticket, usedAt: fs.statSync(path).mtimeMs };
        } catch (error) {
          return `${path}: ${messageOf(error)}`;
        }
      });
  }

  /**
   * The file's name comes from the seat's token, so no answer from a server can overwrite another
   * seat's file.
   */
  #pathOf({ code, token }: Ticket): string {
    const digest = createHash("sha256").update(token).digest("hex");
    return join(this.#folder, `${code}-${digest.slice(0, 16)}.json`);
  }
}

function isGone({ goneAt }: Ticket): boolean {
  return goneAt !== undefined;
}
