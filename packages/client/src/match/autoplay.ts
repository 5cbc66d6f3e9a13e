import type { Game } from "@rattlecup/engine";
import type { MoveOf } from "@rattlecup/protocol";
import { descriptorOf } from "../games/kinds.ts";

/** How automatic moves are chosen, and what they do to their match. */
export interface AutoplayHooks<G extends Game> {
  choose(game: G): MoveOf<G> | Promise<MoveOf<G>> | undefined;
  hold(positions: readonly number[]): void;
  advance(game: G): void;
}

/** Whether a computer player has a move now. */
export function isComputersTurn(game: Game): boolean {
  const { players } = game.state;
  return game.playersToMove().some((player) => players[player]?.bot !== undefined);
}

/** Makes the next move at a pace that people can follow, showing its holds first. */
export async function playWithPauses<G extends Game>(
  game: G,
  hooks: AutoplayHooks<G>,
  signal: AbortSignal,
): Promise<void> {
  const { autoplay, holding } = descriptorOf(game);
  const pause = autoplay?.pause(game) ?? 0;
  const [move] = await Promise.all([hooks.choose(game), wait(pause, signal)]);
  if (!move) return;
  const keep = holding?.keptBy(move) ?? [];
  if (keep.length > 0 && !signal.aborted) {
    hooks.hold(keep);
    await wait(pause / 2, signal);
  }
  if (!signal.aborted) hooks.advance(game.after(move));
}

/** Makes all of the computers' moves up to the next person's turn, and shows only the result. */
export async function playWithoutPauses<G extends Game>(
  start: G,
  hooks: AutoplayHooks<G>,
  signal: AbortSignal,
): Promise<void> {
  let game = start;
  while (isComputersTurn(game) && !signal.aborted) {
    const move = await hooks.choose(game);
    if (!move) break;
    game = game.after(move);
  }
  if (!signal.aborted) hooks.advance(game);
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
