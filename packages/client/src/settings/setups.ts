import { type GameKind, MAX_PLAYERS, startGame } from "@rattlecup/engine";
import type { PlayedKinds } from "@rattlecup/protocol";
import * as v from "valibot";
import { withoutOwnBots } from "../match/own-bots.ts";
import { withUsableNames } from "../match/usable-names.ts";
import { fieldsOf, type Setting, type Settings } from "./settings.ts";

type Config<Kind extends GameKind> = PlayedKinds[Kind]["config"];

const fewPlayersSchema: v.GenericSchema<unknown> = v.looseObject({
  players: v.pipe(v.array(v.unknown()), v.maxLength(MAX_PLAYERS)),
});

/**
 * The set-up that a kind of game opens with, if one is remembered. Whoever asks for Yahtzee gets
 * Yahtzee, so only the players are kept from a game on another card.
 */
export function openingSetup<Kind extends GameKind>(
  settings: Settings,
  kind: Kind,
): Config<Kind> | undefined {
  const last = settings.get(lastSetup(kind));
  if (kind !== "yahtzee" || !last || !("variant" in last)) return last;
  return startGame(kind, { players: last.players } as Config<Kind>).header.config;
}

/** The players and rules of the last game of a kind. The engine checks them. */
export function lastSetup<Kind extends GameKind>(kind: Kind): Setting<Config<Kind> | undefined> {
  const configOf = (setup: unknown): Config<Kind> =>
    startGame(kind, withoutOwnBots(withUsableNames(setup as Config<Kind>))).header.config;
  return {
    name: `${kind}-setup`,
    schema: v.pipe(fewPlayersSchema, v.transform(configOf)),
    fallback: undefined,
    migrate(read) {
      // Auto-roll was stored with Bunco's players, and is now a setting of its own.
      const { autoRoll, ...setup } = fieldsOf(read(kind));
      return setup.players && setup;
    },
  };
}
