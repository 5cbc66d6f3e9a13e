import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import {
  type Game,
  type GameKind,
  type GameKinds,
  type GameMeta,
  type StartOptions,
  startGame,
} from "@rattlecup/engine";
import type { PlayedKinds } from "@rattlecup/protocol";
import { withUsableNames } from "./usable-names.ts";

const ID_BYTES = 12;

/** An id that no other device will pick. Unlike `crypto.randomUUID`, it works over plain HTTP. */
export function randomId(): string {
  return bytesToHex(randomBytes(ID_BYTES));
}

/** The same players in the same order, beginning with one of them. */
export function startingWith<Item>(players: readonly Item[], first: number): Item[] {
  return [...players.slice(first), ...players.slice(0, first)];
}

/** The set-up for playing again: the players as they are called now, and the next of them starts. */
export function setupAfter<G extends Game>({ header, state }: G): G["header"]["config"] {
  return withUsableNames({ ...header.config, players: startingWith(state.players, 1) });
}

/** The id and the starting time that storage needs of a game. */
export function newMeta(): GameMeta {
  return { id: randomId(), startedAt: new Date().toISOString() };
}

/** Starts a game that can be stored. */
export function newGame<Kind extends GameKind>(
  kind: Kind,
  setup: PlayedKinds[Kind]["setup"],
  options: StartOptions = {},
): Game<PlayedKinds[Kind]> {
  const meta = { ...newMeta(), ...options.meta };
  return startGame(kind, setup as GameKinds[Kind]["setup"], { ...options, meta }) as Game<
    PlayedKinds[Kind]
  >;
}
