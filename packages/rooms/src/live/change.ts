import type { Entry } from "@rattlecup/engine";
import { type Room, type RoomEvent, roomRules, type Seat } from "@rattlecup/protocol";

type Untimed<Event> = Event extends unknown ? Omit<Event, "time"> : never;

/** An event that is about to be stored, with what only the server knows about it. */
export type Change = Untimed<RoomEvent> & {
  readonly tokenHash?: string;
  readonly request?: string;
};

/**
 * Whether a game may need this change in order to finish, or an owner to keep her seat. A full log
 * still takes such changes, so that nobody gains by filling it. They can't pile up quickly: a forced
 * hand-over follows a long silence and allows only one return, and a refusal follows a request.
 */
export function leadsToEnd({ kind }: Room, change: Change, asker: Seat | undefined): boolean {
  if (change.type === "started" || change.type === "returned") return true;
  if (change.type === "handed-over") return change.hasResigned ?? change.seat !== asker?.seat;
  if (change.type === "device") return ["refused", "reclaimed", "returned"].includes(change.change);
  return change.type === "entry" && roomRules(kind).leadsToEnd((change.entry as Entry).move);
}
