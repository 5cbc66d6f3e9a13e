import { dailyDate, dailyId, newDailyGame } from "@rattlecup/client/games/yahtzee";
import { openGame } from "@rattlecup/client/storage";
import type { Opener } from "../app/services.ts";
import { play } from "../yahtzee/local-yahtzee.tsx";

/** Opens today's game: new, as it was left, or finished. It can be played only once. */
export const open: Opener = async (services) => {
  const date = dailyDate();
  const { game, holds } = (await openGame(services.store, dailyId(date))) ?? {};
  const isStored = game?.kind === "yahtzee";
  return play({ game: isStored ? game : newDailyGame(date), holds, isStored })(services);
};
