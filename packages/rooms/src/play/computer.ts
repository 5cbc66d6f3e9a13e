import type { BotLevel, Game } from "@rattlecup/engine";
import {
  isAttended,
  isDecidedByResigning,
  type Room,
  roomRules,
  seatToMove,
} from "@rattlecup/protocol";
import type { Decision } from "../live/log.ts";
import { Solvers } from "../solver/solvers.ts";
import { endIfResigned, entryChange } from "./turns.ts";

/**
 * The computer stands in at a middling level. A weak one would wreck the card, and a strong one
 * would reward leaving.
 */
const STAND_IN_LEVEL: BotLevel = "medium";

/** The largest variant's thread takes about 100 MB. */
const solvers = new Solvers({ kept: 4, waiting: 32 });

/** Whether a computer is to move. With every person and bot away, the game waits for one of them. */
export function isComputersTurn(room: Room): boolean {
  const seat = seatToMove(room);
  if (seat && isDecidedByResigning(room)) return true;
  return seat !== undefined && !isAttended(seat) && room.seats.some(isAttended);
}

/** Chooses the move of the computer whose turn it is. */
export async function computersMove(room: Room): Promise<Decision> {
  const game: Game | undefined = room.game;
  // The process that stored the resignation may have been ended before it could end the game.
  if (isDecidedByResigning(room)) return endIfResigned;
  const bot = seatToMove(room)?.bot;
  const level = bot === undefined || bot === "custom" ? STAND_IN_LEVEL : bot;
  const move = game && (await roomRules(room.kind).computers?.choose(game, level, solvers));
  return (log) => move && game && entryChange(log, game.play(move));
}
