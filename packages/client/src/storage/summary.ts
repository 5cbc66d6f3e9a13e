import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Game } from "@rattlecup/engine";
import { type Variant, variantKey } from "@rattlecup/engine/yahtzee";
import { computerTurnsIn } from "@rattlecup/protocol";
import * as v from "valibot";
import { descriptorOf } from "../games/kinds.ts";
import { standardRulesOf } from "../variants/names.ts";

/** What lists of games show, stored beside each game so that they replay nothing. */
export const summarySchema = v.object({
  id: v.string(),
  kind: v.string(),
  /** Present unless the card is Yahtzee's own. Two variants have the same key only if they are the same. */
  variant: v.optional(v.object({ name: v.string(), key: v.string() })),
  /** Times are in milliseconds since 1970. */
  startedAt: v.number(),
  updatedAt: v.number(),
  length: v.number(),
  isOver: v.boolean(),
  /** A game that was given up is over too, and counts in no figures. */
  isGivenUp: v.optional(v.boolean()),
  /** Whether someone chose the players of a game that has no move yet. */
  wasSetUp: v.optional(v.boolean()),
  /** The round being played. */
  round: v.optional(v.number()),
  /** Best first. */
  players: v.array(
    v.object({
      player: v.number(),
      name: v.string(),
      total: v.number(),
      place: v.number(),
      isComputer: v.boolean(),
      /** In a game by link: whether they resigned, and in how many turns the computer stood in. */
      hasResigned: v.optional(v.boolean()),
      computerTurns: v.optional(v.number()),
      /** The points lost to decisions, once the game has been reviewed. */
      lost: v.optional(v.number()),
      /** Once a Yahtzee card is full. Earlier releases did not note them. */
      feats: v.optional(
        v.object({ upperBonus: v.optional(v.boolean()), yahtzee: v.optional(v.boolean()) }),
      ),
    }),
  ),
  /** `real` for real dice, and otherwise the kind that the record states: `fair` for online play. */
  dice: v.string(),
  hinted: v.boolean(),
  daily: v.optional(v.string()),
  /** In an online game, the player who sat at this device. */
  seat: v.optional(v.number()),
  /** Whether its moves all came from a room. A night that is carried on here stops being a copy. */
  isRoomCopy: v.optional(v.boolean()),
});

/** One game in a list. */
export type GameSummary = v.InferOutput<typeof summarySchema>;

/** The id that a game is stored under. Games made by `newGame` or imported all have one. */
export function idOf(game: Game): string {
  const { id } = game.header.meta;
  if (id === undefined) throw new TypeError("Only a game with an id can be stored.");
  return id;
}

/** The games whose figures can be compared: those of one kind, on one card. */
export type GameGroup = Pick<GameSummary, "kind" | "variant">;

const KEY_LENGTH = 16;

/** The group that a game's figures belong to. */
export function groupOf(game: Game): GameGroup {
  const variant = descriptorOf(game).variantOf?.(game);
  if (!variant || standardRulesOf(variant)) return { kind: game.kind };
  return { kind: game.kind, variant: { name: variant.name, key: cardKey(variant) } };
}

/** A short key that two variants share only if they are the same. */
export function cardKey(variant: Variant): string {
  return bytesToHex(sha256(utf8ToBytes(variantKey(variant)))).slice(0, KEY_LENGTH);
}

/** Text that is the same for the games of one group. */
export function groupKey({ kind, variant }: GameGroup): string {
  return variant ? `${kind} ${variant.key}` : kind;
}

/** Sums up a game as it stands. */
export function summarize(game: Game, updatedAt: number = Date.now()): GameSummary {
  const { meta, dice } = game.header;
  const { roundOf, featsOf } = descriptorOf(game);
  return {
    id: idOf(game),
    ...groupOf(game),
    startedAt: meta.startedAt ? Date.parse(meta.startedAt) : updatedAt,
    updatedAt,
    length: game.length,
    isOver: game.isOver,
    ...(game.isGivenUp && { isGivenUp: true }),
    round: roundOf(game),
    players: game.standings().map((standing) => ({
      ...standing,
      isComputer: game.state.players[standing.player]?.bot !== undefined,
      ...(meta.resigned?.includes(standing.player) && { hasResigned: true }),
      ...(meta.computerMoves && {
        computerTurns: computerTurnsIn(game, meta.computerMoves, standing.player),
      }),
      ...(game.isOver && featsOf && { feats: featsOf(game, standing.player) }),
    })),
    dice: game.hasRealDice ? "real" : dice.kind,
    hinted: game.hinted,
    daily: meta.daily,
    ...(dice.kind === "fair" && !game.isOver && { isRoomCopy: true }),
  };
}
