import { Coach } from "../../src/coach/coach.ts";
import { replyTo } from "../../src/coach/worker.ts";

/** A worker on this thread, whose messages are cloned as a real one's are. The apps test theirs. */
export const nearbyWorker = ({ onReply }) => ({
  postMessage: (request) =>
    replyTo(structuredClone(request), (reply) => onReply(structuredClone(reply))),
  terminate: () => undefined,
});

/** A coach with the real solver. */
export const coach = new Coach(nearbyWorker);

/** Lets a computer of some level play a game to its end. */
export async function finishedBy(level, start) {
  let game = start;
  while (!game.isOver) game = game.after(await coach.botMove(game.state, level));
  return game;
}
