import { dailyDate } from "@rattlecup/client/games/yahtzee";
import type { Opener } from "../../platform/services.ts";
import { openDaily } from "./local-yahtzee.tsx";

/** Opens the game of today's date, where the player is. */
export const open: Opener = (services) => openDaily(dailyDate())(services);
