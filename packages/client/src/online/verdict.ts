import { restoreGame } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import { devicesOf, type Room, withRoomMeta } from "@rattlecup/protocol";
import { messageOf } from "../text/words.ts";
import type { Ticket } from "./ticket.ts";

/** What came of rechecking a finished game's dice. */
export type Verdict =
  | {
      readonly isFair: true;
      /** The game with its secret and its circumstances: the one to review, save or download. */
      readonly game: PlayedGame;
      readonly rolls: number;
      /** Whether a nonce from this device went into the dice. */
      readonly hasOwnNonce: boolean;
    }
  | { readonly isFair: false; readonly fault: string };

/**
 * How a room differs from the commitment that a ticket's holder saw and the nonces that they sent,
 * if it does.
 */
export function commitmentFault(room: Room, ticket: Ticket | undefined): string | undefined {
  if (!ticket) return undefined;
  if (room.commitment !== ticket.commitment) {
    return "The server has changed the hash that it published at the start.";
  }
  const dice = room.game?.header.dice;
  const isSeated = room.seats.some(({ seat }) => seat === ticket.seat);
  if (dice?.kind !== "fair" || !isSeated) return undefined;
  const isLeftOut = ownNonces(room, ticket).some((nonce) => !dice.nonces.includes(nonce));
  return isLeftOut ? "The server has left your nonce out of the dice." : undefined;
}

/**
 * Rechecks the rolls as they were seen, against the hash as it was first seen. There is no
 * verdict before the game is over, nor on real dice.
 */
export function verdictOn(room: Room, ticket: Ticket | undefined): Verdict | undefined {
  const { game, secret } = room;
  if (!game?.isOver || game.header.dice.kind !== "fair") return undefined;
  const fault = commitmentFault(room, ticket);
  if (fault) return { isFair: false, fault };
  if (!secret) return { isFair: false, fault: "The server has not revealed its secret." };
  try {
    const revealed = restoreGame({ ...game.toRecord(), dice: { ...game.header.dice, secret } });
    const checked = withRoomMeta(room, revealed);
    const rolls = checked.entries().filter(({ faces }) => faces).length;
    const hasOwnNonce = ticket !== undefined && ownNonces(room, ticket).length > 0;
    return { isFair: true, game: checked, rolls, hasOwnNonce };
  } catch (error) {
    return { isFair: false, fault: messageOf(error) };
  }
}

function ownNonces(room: Room, { seat, joinNonce, startNonce }: Ticket): string[] {
  // Where a seat has been on several devices, another of them may have started the game.
  const hasStarted = room.startedBy === seat && !devicesOf(room, seat).lastChange;
  return [joinNonce ?? [], hasStarted ? startNonce : []].flat();
}
