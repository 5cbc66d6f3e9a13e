import type { Game, GameKind } from "@rattlecup/engine";
import type { PlayedKinds } from "@rattlecup/protocol";
import { buncoDescriptor } from "./bunco/descriptor.ts";
import type { GameDescriptor } from "./descriptor.ts";
import { nightDescriptor } from "./night/descriptor.ts";
import { scorepadDescriptor } from "./scorepad/descriptor.ts";
import { yahtzeeDescriptor } from "./yahtzee/descriptor.ts";

/** Every kind of game, in the order that lists show them. */
export const GAMES: { readonly [Kind in GameKind]: GameDescriptor<Game<PlayedKinds[Kind]>> } = {
  yahtzee: yahtzeeDescriptor,
  bunco: buncoDescriptor,
  night: nightDescriptor,
  scorepad: scorepadDescriptor,
};

/** The keys of {@link GAMES}. */
export const GAME_KINDS = Object.keys(GAMES) as GameKind[];

/** The descriptor of a game's kind. */
export function descriptorOf<G extends Game>({ kind }: G): GameDescriptor<G> {
  return GAMES[kind as GameKind] as GameDescriptor<Game>;
}

/** The descriptor of a kind that is named in storage, unless only a later release knows that kind. */
export function descriptorNamed(kind: string): GameDescriptor<Game> | undefined {
  return Object.hasOwn(GAMES, kind) ? GAMES[kind as GameKind] : undefined;
}
