import { turnOf } from "@rattlecup/client/games";
import type { Ticket } from "@rattlecup/client/online";
import { ask, RoomError, roomUrl } from "@rattlecup/client/online";
import { restoreGame } from "@rattlecup/engine";
import { nameSchema, roomRules } from "@rattlecup/protocol";
import * as v from "valibot";

/** How a room stands, in a few words. */
export interface Glance {
  readonly standing: string;
  readonly isMyTurn?: boolean;
  /** The others in a game. A night has too many to name. */
  readonly rivals?: readonly string[];
}

const roomSchema = v.object({
  seats: v.array(v.object({ seat: v.number(), name: nameSchema })),
  record: v.unknown(),
});

/** Looks into a room without sitting down. Resolves to nothing if the room or the seat is gone. */
export async function glanceAt(ticket: Ticket): Promise<Glance | undefined> {
  try {
    const { seats, record } = await ask(roomUrl(ticket), roomSchema);
    if (!seats.some(({ seat }) => seat === ticket.seat)) return undefined;
    const others = seats.filter(({ seat }) => seat !== ticket.seat).map(({ name }) => name);
    return {
      ...standingOf(record, ticket),
      rivals: roomRules(ticket.game).hasRoster ? [] : others,
    };
  } catch (error) {
    const refusal = error instanceof RoomError ? error : undefined;
    if (refusal?.isTicketVoid) return undefined;
    return { standing: refusal?.isKept ? "Expired" : "Out of reach just now" };
  }
}

function standingOf(record: unknown, { name }: Ticket): Glance {
  if (!record) return { standing: "Not started" };
  const game = restoreGame(record);
  if (game.isOver) return { standing: "See the result" };
  const [player] = game.playersToMove();
  if (player === undefined) return { standing: "Under way" };
  const mover = game.state.players[player]?.name ?? "";
  return mover === name ? { standing: "Your turn", isMyTurn: true } : { standing: turnOf(mover) };
}
