export { CUT_OFF } from "../settings/sealed-copy.ts";
export type { Device, Ledger, Seats } from "./device.ts";
export type { Exchanged, ExchangeOptions } from "./exchange.ts";
export { type Invitation, readJoinLink } from "./invitation.ts";
export { SealedCopy } from "./sealed-copy.ts";
export { describeItems, JOINING, problemsOf } from "./words.ts";
