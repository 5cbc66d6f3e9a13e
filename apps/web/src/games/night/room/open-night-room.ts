import { createRoom, type Ticket } from "@rattlecup/client/online";
import type { NightSetup } from "@rattlecup/engine/night";

/** The host's device has a seat of its own, so a host who plays can use a phone like any guest. */
const HOST_NAME = "Host";

/** Makes the room for a shared night, and takes the host's seat. */
export function openNightRoom(setup: NightSetup): Promise<Ticket> {
  return createRoom(location.origin, { game: "night", name: HOST_NAME, setup });
}
