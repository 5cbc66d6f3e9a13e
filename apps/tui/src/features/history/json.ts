import type { GameSummary } from "@rattlecup/client/storage";
import { FileStore } from "../../platform/storage/file-store.ts";
import { listGames } from "./find.ts";

/** Prints every stored game that can be read as one JSON value, the one last played first. */
export async function printHistoryAsJson(): Promise<void> {
  const summaries = await listGames(new FileStore());
  process.stdout.write(`${JSON.stringify({ games: summaries.map(published) })}\n`);
}

/** Scripts rely on these fields, so they are named here and don't follow what is stored. */
function published(summary: GameSummary): object {
  const { id, kind, variant, isOver, isGivenUp = false, round, hinted, daily } = summary;
  return {
    id,
    kind,
    variant: variant && { name: variant.name, key: variant.key },
    isOver,
    isGivenUp,
    startedAt: new Date(summary.startedAt),
    updatedAt: new Date(summary.updatedAt),
    round: isOver && !isGivenUp ? undefined : round,
    hinted,
    daily,
    players: summary.players.map(({ name, total, place, isComputer, lost }) => ({
      name,
      total,
      place,
      isComputer,
      lost,
    })),
  };
}
