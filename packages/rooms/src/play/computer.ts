import type { BotLevel, Game } from "@rattlecup/engine";
import { type Solver, solve } from "@rattlecup/engine/solver";
import type { JokerRule } from "@rattlecup/engine/yahtzee";
import type { MoveOf } from "@rattlecup/protocol";
import { isAttended, type Room, seatToMove } from "@rattlecup/protocol";
import type { Decision } from "../live/live-room.ts";
import { entryChange } from "./turns.ts";

/** Being handed over should neither wreck a card nor be worth doing on purpose. */
const STAND_IN_LEVEL: BotLevel = "medium";

const solvers = new Map<JokerRule, Promise<Solver>>();

/** Whether a computer is to move. With every person away, the game waits for one of them. */
export function isComputersTurn(room: Room): boolean {
  const seat = seatToMove(room);
  return seat !== undefined && !isAttended(seat) && room.seats.some(isAttended);
}

/** Chooses the move of the computer whose turn it is. */
export async function computersMove(room: Room): Promise<Decision> {
  const move = await choose(room);
  const game: Game | undefined = room.game;
  return (log) => move && game && entryChange(log, game.play(move));
}

async function choose(room: Room): Promise<MoveOf<Game> | undefined> {
  const { game } = room;
  if (game?.kind !== "yahtzee") return game?.legalMoves()[0];
  const { rules } = game.state;
  const solver = solvers.get(rules) ?? solve(rules);
  solvers.set(rules, solver);
  return (await solver).botMove(game.state, seatToMove(room)?.bot ?? STAND_IN_LEVEL);
}
