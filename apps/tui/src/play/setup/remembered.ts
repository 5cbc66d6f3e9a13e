import { withUsableNames } from "@rattlecup/client/match";
import { BOT_LEVELS, MAX_PLAYERS, type Player, parseStoredName } from "@rattlecup/engine";
import * as v from "valibot";

/** The players of an earlier game, as the settings hold them. */
export const rememberedPlayers: v.GenericSchema<unknown, Player[]> = v.pipe(
  v.array(
    v.object({
      name: v.pipe(v.string(), v.check(isName)),
      bot: v.optional(v.picklist(BOT_LEVELS)),
    }),
  ),
  v.minLength(1),
  v.maxLength(MAX_PLAYERS),
  v.transform((players) => withUsableNames({ players }).players),
);

/** Whether stored text is a name, just as the engine would have it. */
export function isName(text: string): boolean {
  try {
    return parseStoredName(text) === text;
  } catch {
    return false;
  }
}
