import { withUsableNames } from "@rattlecup/client/match";
import type { GameKind } from "@rattlecup/engine";
import { type GameKinds, startGame } from "@rattlecup/engine";
import * as v from "valibot";
import { type Preference, preference } from "../platform/storage/preference.ts";

/** The players and rules last used for a kind of game. The engine checks them as they are read. */
export function rememberedSetup<Kind extends GameKind>(
  kind: Kind,
  fallback: GameKinds[Kind]["config"],
): Preference<GameKinds[Kind]["config"]> {
  const checked = (setup: unknown): GameKinds[Kind]["config"] =>
    startGame(kind, withUsableNames(setup as GameKinds[Kind]["config"])).header.config;
  return preference(`${kind}-setup`, v.pipe(v.unknown(), v.transform(checked)), fallback);
}
