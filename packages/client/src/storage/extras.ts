import type { Game } from "@rattlecup/engine";
import { indexSchema } from "@rattlecup/protocol";
import * as v from "valibot";
import { type GameSummary, summarize } from "./summary.ts";

const LAST_DATE = 8.64e15;
const time = v.pipe(v.number(), v.minValue(-LAST_DATE), v.maxValue(LAST_DATE));

/** What a summary holds that can't be worked out from the game's record. */
export const extrasSchema = v.object({
  startedAt: time,
  updatedAt: time,
  seat: v.optional(indexSchema),
  isRoomCopy: v.optional(v.boolean()),
  /** The points that the coach found each player to have lost, by the player's number. */
  lost: v.optional(v.record(v.string(), v.pipe(v.number(), v.finite()))),
});

/** See {@link extrasSchema}. */
export type SummaryExtras = v.InferOutput<typeof extrasSchema>;

/** What has to travel with a game's record, for another device to have the same summary. */
export function extrasOf(summary: GameSummary): SummaryExtras {
  const { startedAt, updatedAt, seat, isRoomCopy, players } = summary;
  const losses = players.flatMap(({ player, lost }) =>
    lost === undefined ? [] : [[player, lost]],
  );
  const lost = losses.length > 0 ? Object.fromEntries(losses) : undefined;
  return { startedAt, updatedAt, seat, isRoomCopy, lost };
}

/** A game's summary, with what came with it from another device. */
export function summaryWith(game: Game, extras: Partial<SummaryExtras>): GameSummary {
  const { startedAt, updatedAt, seat, lost, isRoomCopy } = extras;
  const summary = summarize(game, updatedAt);
  const players = summary.players.map((one) => ({ ...one, lost: lost?.[one.player] }));
  return {
    ...summary,
    startedAt: startedAt ?? summary.startedAt,
    players,
    seat,
    ...(isRoomCopy && { isRoomCopy }),
  };
}
