import { gameTitle } from "@rattlecup/client/games";
import { hasCopy, IN_HISTORY, keepUnsentMoves, type Ticket } from "@rattlecup/client/online";
import { messageOf } from "@rattlecup/client/text";
import type { Opener } from "../../platform/services.ts";

/** "Yahtzee in room KTB4XW, as Ann" */
export function describeTicket({ game, code, name }: Ticket): string {
  return `${gameTitle(game)} in room ${code}, as ${name}`;
}

/** Opens a room in a remembered seat. If that seat is gone, it does not take a new one. */
export function rejoin(ticket: Ticket): Opener {
  return async (services) => {
    const { tickets, store } = services;
    const { previewRoom } = await import("./preview.ts");
    const gone = async (reason: string): Promise<Error> => {
      await keepUnsentMoves(store, ticket).catch(() => undefined);
      return new Error((await hasCopy(store, ticket)) ? `${reason} ${IN_HISTORY}` : reason);
    };
    const preview = await previewRoom(ticket, tickets, ticket).catch(async (error: unknown) => {
      if (tickets.find(ticket, ticket.name)?.goneAt !== undefined)
        throw await gone(messageOf(error));
      const kept = `Your seat in room ${ticket.code} is kept, under Play by link in the menu.`;
      throw new Error(`${messageOf(error)} ${kept}`);
    });
    if (!preview.ticket) throw await gone(`You no longer have a seat in room ${ticket.code}.`);
    const { takeSeat } = await import("./enter.tsx");
    return takeSeat(preview)(services);
  };
}
