import { ask } from "@rattlecup/client/online";
import { WANTS_PUSH } from "@rattlecup/client/settings";
import { MAX_SUMMARIES, roomSummarySchema } from "@rattlecup/protocol";
import * as v from "valibot";
import { listPushRooms, renewPushRooms } from "../../../platform/offline/push-rooms.ts";
import { settings } from "../../../platform/storage/settings.ts";
import { allTickets, readableTicketFor } from "../../../platform/storage/tickets.ts";

const summariesSchema = v.object({ rooms: v.array(roomSummarySchema) });

/** Makes sure that every unfinished game can reach this browser, if its player wants that. */
export async function renewRooms(): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const isWanted = settings.get(WANTS_PUSH) === true;
  const seats = allTickets().filter(({ isOver, goneAt }) => !isOver && goneAt === undefined);
  await listPushRooms(isWanted ? seats : []);
  await renewPushRooms(pushManager);
}

/** Takes down each "Your turn" whose turn has been played since, as on another device. */
export async function closeStaleTurns(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const turns = (await registration.getNotifications())
    .flatMap((shown) => {
      const ticket = shown.data === "turn" && readableTicketFor(shown.tag);
      return ticket ? { shown, seat: { code: ticket.code, token: ticket.token } } : [];
    })
    .slice(0, MAX_SUMMARIES);
  if (turns.length === 0) return;
  const body = { seats: turns.map(({ seat }) => seat) };
  const { rooms } = await ask(`${location.origin}/api/rooms/mine`, summariesSchema, { body });
  for (const [index, { shown }] of turns.entries()) if (!rooms[index]?.isMyTurn) shown.close();
}
