import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { BOT_LEVELS, type Game } from "@rattlecup/engine";
import { JOKER_RULES, standardRulesOf, type Variant, variantKey } from "@rattlecup/engine/yahtzee";
import { computerTurnsIn } from "@rattlecup/protocol";
import * as v from "valibot";
import { descriptorOf } from "../games/kinds.ts";

/** What lists of games show, stored beside each game so that they replay nothing. */
export const summarySchema = v.object({
  /** Absent from the summaries of earlier releases, which lack too much to count in any figure. */
  version: v.optional(v.number()),
  id: v.string(),
  kind: v.string(),
  /** Present unless the card is Yahtzee's own. Two variants have the same key only if they are the same. */
  variant: v.optional(v.object({ name: v.string(), key: v.string() })),
  /** On Yahtzee's own card, the joker rule unless it is the official one. */
  rules: v.optional(v.picklist(JOKER_RULES)),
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
      /** Only Yahtzee's computers differ by level. */
      level: v.optional(v.picklist([...BOT_LEVELS, "custom"])),
      /** In a game by link: whether they resigned, and in how many turns the computer stood in. */
      hasResigned: v.optional(v.boolean()),
      computerTurns: v.optional(v.number()),
      /** The points lost to decisions, once the game has been reviewed. */
      lost: v.optional(v.number()),
      /** Once a Yahtzee card is full. */
      feats: v.optional(
        v.object({ upperBonus: v.optional(v.boolean()), yahtzee: v.optional(v.boolean()) }),
      ),
      /** The points in each box of a full card, from the top down. */
      boxes: v.optional(v.array(v.number())),
      /** At the end of a Bunco night. */
      buncos: v.optional(v.number()),
    }),
  ),
  /** `real` for real dice, and otherwise the kind that the record states: `fair` for online play. */
  dice: v.string(),
  hinted: v.boolean(),
  daily: v.optional(v.string()),
  /** Whether it was played on from a position in another game's review, or from a given card. */
  isPlayedOn: v.optional(v.boolean()),
  /** In an online game, the player who sat at this device. */
  seat: v.optional(v.number()),
  /** Whether its moves all came from a room. A night that is carried on here stops being a copy. */
  isRoomCopy: v.optional(v.boolean()),
});

/** One game in a list. */
export type GameSummary = v.InferOutput<typeof summarySchema>;

/** One player in a game's summary. */
export type PlayerSummary = GameSummary["players"][number];

const VERSION = 2;

/** Whether an earlier release wrote a summary, so that it has to be made again from its game. */
export function isOutdated({ version = 1 }: GameSummary): boolean {
  return version < VERSION;
}

/** The id that a game is stored under. Games made by `newGame` or imported all have one. */
export function idOf(game: Game): string {
  const { id } = game.header.meta;
  if (id === undefined) throw new TypeError("Only a game with an id can be stored.");
  return id;
}

/** The games whose figures can be compared: those of one kind, on one card, with one joker rule. */
export type GameGroup = Pick<GameSummary, "kind" | "variant" | "rules">;

const KEY_LENGTH = 16;

/** The group that a game's figures belong to. */
export function groupOf(game: Game): GameGroup {
  const variant = descriptorOf(game).variantOf?.(game);
  return variant ? groupFor(game.kind, variant) : { kind: game.kind };
}

/** The group of one kind's games on a card. */
export function groupFor(kind: string, variant: Variant): GameGroup {
  const rules = standardRulesOf(variant);
  if (rules) return rules === JOKER_RULES[0] ? { kind } : { kind, rules };
  return { kind, variant: { name: variant.name, key: cardKey(variant) } };
}

/** A short key that two variants share only if they are the same. */
export function cardKey(variant: Variant): string {
  return bytesToHex(sha256(utf8ToBytes(variantKey(variant)))).slice(0, KEY_LENGTH);
}

/** Text that is the same for the games of one group. */
export function groupKey({ kind, variant, rules }: GameGroup): string {
  const card = variant?.key ?? rules;
  return card ? `${kind} ${card}` : kind;
}

/** Sums up a game as it stands. */
export function summarize(game: Game, updatedAt: number = Date.now()): GameSummary {
  const { meta, dice, config } = game.header;
  const { roundOf, detailsOf } = descriptorOf(game);
  const botOf = (player: number): PlayerSummary["level"] => game.state.players[player]?.bot;
  return {
    version: VERSION,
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
      isComputer: botOf(standing.player) !== undefined,
      ...(game.kind === "yahtzee" && botOf(standing.player) && { level: botOf(standing.player) }),
      ...(meta.resigned?.includes(standing.player) && { hasResigned: true }),
      ...(meta.computerMoves && {
        computerTurns: computerTurnsIn(game, meta.computerMoves, standing.player),
      }),
      ...(game.isOver && detailsOf?.(game, standing.player)),
    })),
    dice: game.hasRealDice ? "real" : dice.kind,
    hinted: game.hinted,
    daily: meta.daily,
    ...((meta.playedOn || "card" in config) && { isPlayedOn: true }),
    ...(dice.kind === "fair" && !game.isOver && { isRoomCopy: true }),
  };
}

/** An earlier release's summary with all that it lacked. What only the store or a review knew is kept. */
export function broughtUpToDate(old: GameSummary, game: Game): GameSummary {
  const fresh = summarize(game, old.updatedAt);
  const players = fresh.players.map((one) => ({
    ...old.players.find(({ player }) => player === one.player),
    ...one,
  }));
  return { ...old, ...fresh, startedAt: old.startedAt, players };
}
