import { type NightGame, type NightMove, tablesOf } from "@rattlecup/engine/night";
import type { Autoplay } from "../../descriptor.ts";
import { isPerson, isWatched } from "../seats.ts";

/** In milliseconds. A round takes about fifty steps, so a set on auto-roll is about three minutes. */
const PAUSES = { step: 550, unwatchedStep: 250, cheer: 1400, betweenRounds: 4000 };

/** What a person is about to do: roll in this step, start the next round or see the awards. */
export function personsMove(game: NightGame): NightMove | undefined {
  return game.legalMoves().find((move) => !isComputers(game, move));
}

/** The very next move. In each step the computers roll first, so a person's roll ends it. */
export function nextMove(game: NightGame): NightMove {
  const moves = game.legalMoves();
  return moves.find((move) => isComputers(game, move)) ?? moves[0] ?? { type: "end" };
}

/** The automatic moves of a night with the engine's dice. A hosted night waits for its host. */
export const nightAutoplay: Autoplay<NightGame> = {
  computersMove: nextMove,
  autoRollMove: (game) => (game.hasRealDice ? undefined : nextMove(game)),
  pause(game) {
    const { state } = game;
    const moves = game.legalMoves();
    if (moves[0]?.type !== "roll") return PAUSES.betweenRounds;
    const playing = tablesOf(state).filter(({ winner }) => winner === undefined);
    // In each step, every table rolls once. A step has one pause: before a person's roll if there
    // is one, and otherwise at its start.
    const isStart = moves.length === playing.length;
    if (isComputers(game, nextMove(game)) && (personsMove(game) || !isStart)) return 0;

    const watched = playing.filter((table) => isWatched(state, table));
    if (watched.length === 0) return PAUSES.unwatchedStep;
    const isEvent = watched.some(({ lastRoll }) => lastRoll && new Set(lastRoll.dice).size === 1);
    return isEvent ? PAUSES.cheer : PAUSES.step;
  },
};

function isComputers(game: NightGame, move: NightMove): boolean {
  const roller = game.moverOf(move);
  return roller !== undefined && !isPerson(game.state, roller);
}
