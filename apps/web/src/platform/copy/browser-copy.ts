import { describeItems, problemsOf, SealedCopy, type Seats } from "@rattlecup/client/sync";
import { browserStore } from "../storage/browser-store.ts";
import { ARRIVED, announceHere, TAKEN } from "../storage/changes.ts";
import { browserLedger } from "../storage/ledger.ts";
import { settings } from "../storage/settings.ts";
import { allTickets, keepTicket } from "../storage/tickets.ts";

/** A long history arrives game by game, and the page should not list them all again for each. */
const SHOW_EVERY_MS = 400;

const seats: Seats = {
  on: allTickets,
  save(ticket) {
    if (!keepTicket(ticket)) throw new Error("This browser's storage is full or blocked.");
  },
};

/** This browser's sealed copy. This module has the ciphers and every game's rules, so load it lazily. */
export const browserCopy: SealedCopy = new SealedCopy({
  store: browserStore,
  settings,
  seats,
  ledger: browserLedger,
});

let hasExchanged = false;
let isShowingSoon = false;

/** What an exchange has to tell the player. */
export interface Outcome {
  readonly problems: readonly string[];
  /** What came back to a browser whose storage had been erased. */
  readonly restored?: string;
}

/** Brings this browser and its copy up to date with each other, and shows this tab what it takes. */
export async function exchange(signal: AbortSignal): Promise<Outcome> {
  const isErased = (await browserLedger.read("cursor")) === undefined;
  const hasJoined = browserCopy.membership.isShared;
  const done = await browserCopy.sync({ signal, onTaken });
  if (!done) return { problems: [] };
  const hasTaken = done.taken.size > 0;
  if (hasTaken && !hasExchanged) dispatchEvent(new Event(ARRIVED));
  hasExchanged = true;
  const restored = hasTaken && isErased && !hasJoined ? describeItems(done.taken) : undefined;
  return { problems: problemsOf(done), restored };
}

function onTaken(label: string): void {
  if (!label.includes("game_")) dispatchEvent(new Event(TAKEN));
  if (isShowingSoon) return;
  isShowingSoon = true;
  setTimeout(() => {
    isShowingSoon = false;
    announceHere();
  }, SHOW_EVERY_MS);
}
