import type { Game } from "@rattlecup/engine";
import type { MoveOf } from "@rattlecup/protocol";
import type { Pilot } from "../games/pilot.ts";

/** What a pilot's turn does to its match. */
export interface AutoplayHooks<G extends Game> {
  hold(positions: readonly number[]): void;
  advance(game: G): void;
}

/** Makes the pilot's next move at a pace that people can follow, showing its holds first. */
export async function playWatchably<G extends Game>(
  game: G,
  pilot: Pilot<G>,
  hooks: AutoplayHooks<G>,
  signal: AbortSignal,
): Promise<void> {
  const pause = pilot.pause(game);
  const [move] = await Promise.all([pilot.choose(game), wait(pause, signal)]);
  const keep = keptBy(move);
  if (keep.length > 0 && !signal.aborted) {
    hooks.hold(keep);
    await wait(pause / 2, signal);
  }
  if (!signal.aborted) hooks.advance(game.after(move));
}

/** Makes all of the computers' moves up to the next person's turn, and shows only the result. */
export async function playAtOnce<G extends Game>(
  start: G,
  pilot: Pilot<G>,
  hooks: AutoplayHooks<G>,
  signal: AbortSignal,
): Promise<void> {
  let game = start;
  while (!game.isOver && pilot.isComputersTurn(game) && !signal.aborted) {
    game = game.after(await pilot.choose(game));
  }
  if (!signal.aborted) hooks.advance(game);
}

function keptBy(move: MoveOf<Game>): readonly number[] {
  return "keep" in move && Array.isArray(move.keep) ? move.keep : [];
}

function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    signal.addEventListener("abort", finish, { once: true });
  });
}
