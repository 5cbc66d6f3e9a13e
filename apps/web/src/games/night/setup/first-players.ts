import { DEFAULT_NAME } from "@rattlecup/client/games";
import { type Group, NEW_GROUP } from "@rattlecup/client/games/night";

/** Who plays a night on the screen, and for how long, until someone chooses. */
export const FIRST_PLAYERS: Group = { ...NEW_GROUP, players: [DEFAULT_NAME], sets: 1 };
