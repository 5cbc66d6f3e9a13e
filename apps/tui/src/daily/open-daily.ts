import { dailyDate } from "@rattlecup/client/games/yahtzee";
import type { Opener } from "../app/services.ts";
import { openDaily } from "../yahtzee/local-yahtzee.tsx";

/** Opens the game of today's date, where the player is. */
export const open: Opener = (services) => openDaily(dailyDate())(services);
