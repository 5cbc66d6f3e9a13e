import { RoomError } from "@rattlecup/client/online";
import {
  CUT_OFF,
  type ExchangeOptions,
  problemsOf,
  SealedCopy,
  type Seats,
} from "@rattlecup/client/sync";
import { messageOf } from "@rattlecup/client/text";
import { isSameServer } from "../servers.ts";
import { FileStore } from "../storage/file-store.ts";
import { dataFolder } from "../storage/home.ts";
import { FileLedger } from "../storage/ledger.ts";
import { fileSettings } from "../storage/settings.ts";
import { Tickets } from "../storage/tickets.ts";

export { describeItems } from "@rattlecup/client/sync";

/** What went wrong in a sync. */
export interface Trouble {
  readonly sentences: readonly string[];
  /** Whether it is only that the server is out of reach for now. */
  readonly isOutage?: boolean;
}

/** A data folder's sealed copy. It has a store of its own, so its failed writes are not a game's. */
export function copyAt(home: string = dataFolder()): SealedCopy {
  const tickets = new Tickets(home);
  const seats: Seats = {
    on: (server) => tickets.all().filter((ticket) => isSameServer(ticket.server, server)),
    save: (ticket) => tickets.receive(ticket),
  };
  const [store, ledger] = [new FileStore(home), new FileLedger(home)];
  return new SealedCopy({ store, ledger, seats, settings: fileSettings(home) });
}

/** Syncs, and gives any trouble rather than rejecting. Being cut off is trouble until it is acknowledged. */
export async function trySync(
  copy: SealedCopy,
  options: ExchangeOptions,
): Promise<Trouble | undefined> {
  try {
    const done = await copy.sync(options);
    const sentences = done ? problemsOf(done) : copy.membership.wasCutOff ? [CUT_OFF] : [];
    return sentences.length > 0 ? { sentences } : undefined;
  } catch (error) {
    if (options.signal?.aborted) return { sentences: ["It was taking too long."], isOutage: true };
    const isOutage = error instanceof RoomError && error.isTransient;
    return { sentences: [messageOf(error)], isOutage };
  }
}
