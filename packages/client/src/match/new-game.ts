import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import {
  type Game,
  type GameKind,
  type GameKinds,
  type StartOptions,
  startGame,
} from "@rattlecup/engine";

const ID_BYTES = 12;

/** An id that no other device will pick. Unlike `crypto.randomUUID`, it works over plain HTTP. */
export function randomId(): string {
  return bytesToHex(randomBytes(ID_BYTES));
}

/** Starts a game with the id and the starting time that storage needs. */
export function newGame<Kind extends GameKind>(
  kind: Kind,
  setup: GameKinds[Kind]["setup"],
  options: StartOptions = {},
): Game<GameKinds[Kind]> {
  const meta = { id: randomId(), startedAt: new Date().toISOString(), ...options.meta };
  return startGame(kind, setup, { ...options, meta });
}
