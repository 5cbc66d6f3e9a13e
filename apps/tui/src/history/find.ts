import type { GameStore } from "@rattlecup/table/storage/store";
import type { GameSummary } from "@rattlecup/table/storage/summary";
import { warn } from "../cli/failure.ts";
import { quoted } from "../cli/printable.ts";

/** The stored games, the one last played first. Each save that can't be read gets a warning. */
export async function listGames(store: GameStore): Promise<GameSummary[]> {
  const { summaries, problems } = await store.list();
  for (const problem of problems) warn(`${problem} It is left as it is.`);
  return summaries.toSorted((a, b) => b.updatedAt - a.updatedAt);
}

/** The game whose id is this, or else the only one whose id starts with it. */
export function gameCalled(games: readonly GameSummary[], start: string): GameSummary {
  const exact = games.find(({ id }) => id === start);
  const [game, other] = exact ? [exact] : games.filter(({ id }) => id.startsWith(start));
  if (game && !other) return game;
  const fault = game
    ? "More than one game's id starts with"
    : "No game that can be opened is called";
  throw new Error(`${fault} ${quoted(start)}: \`rattlecup history\` lists them.`);
}
