/**
 * The most characters in a sealed item, and in all those of one request or answer. That stays under
 * the 1 MiB that nginx takes by default. A game of Yahtzee takes about 1,000.
 */
export const MAX_BOX_LENGTH = 1_000_000;

/** The most items in one request or answer. */
export const MAX_ITEMS = 200;

/** For how long a link that adds a device can be used. */
export const INVITATION_MINUTES = 30;

/** For how long a copy is kept when no device touches it. A browser keeps a cookie no longer. */
export const COPY_DAYS = 400;

/** What the cookie holds in place of a key, once the player has turned the copy off. */
export const NO_COPY = "off";

/** One game, setting or seat as the server has it. Without the key, neither field says anything. */
export interface SealedItem {
  readonly name: string;
  readonly box: string;
}

/**
 * How far a device has read a copy. The server remembers each reader too, so that it can tell when
 * its own database has been put back to an earlier day.
 */
export interface Cursor {
  readonly reader: string;
  readonly revision: number;
}
