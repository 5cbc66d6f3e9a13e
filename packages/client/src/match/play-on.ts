import { restoreGame } from "@rattlecup/engine";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { idOf } from "../storage/summary.ts";
import { newMeta } from "./new-game.ts";
import { botSeatsOf, withoutOwnBots } from "./own-bots.ts";

/** What playing on is called, and what it means. */
export const PLAY_ON = {
  mark: "Played on",
  summary: "A game that is played on has fresh dice, and counts in no figures.",
} as const;

/**
 * A new game that is the same as another before one of its entries, and has fresh dice from there.
 * The players have their latest names, and nobody has resigned. An expert takes a bot's seat.
 */
export function playOn(game: VariantGame, entry: number): VariantGame {
  const { meta, entries, ...header } = game.toRecord();
  const renames = entries.slice(entry).filter(({ move }) => move.type === "rename");
  const computerMoves = meta.computerMoves?.filter((number) => number < entry) ?? [];
  // The record may rename anyone, so the expert gets its name only after those entries.
  const newcomers = withoutOwnBots(game.state).players.flatMap(({ name }, player) =>
    botSeatsOf(game).includes(player) ? { move: { type: "rename", player, name } } : [],
  );
  const players = game.header.config.players.map((one) =>
    one.bot === "custom" ? { ...one, bot: "expert" } : one,
  );
  return restoreGame({
    ...header,
    config: { ...game.header.config, players },
    dice: { kind: "secure" },
    meta: {
      ...newMeta(),
      ...(computerMoves.length > 0 && { computerMoves }),
      playedOn: { game: idOf(game), entry },
    },
    entries: [...entries.slice(0, entry), ...renames, ...newcomers],
  }) as VariantGame;
}
