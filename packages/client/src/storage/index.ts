export { deleteGame } from "./deleting.ts";
export { fileNameFor, forkGame, type Imported, importGame } from "./files.ts";
export { groupsOf, type TitledGroup } from "./groups.ts";
export {
  bestBefore,
  finishedGames,
  gamesToContinue,
  type Result,
  resultsOf,
  type ScoreStats,
  scoreStats,
  unfinishedGames,
} from "./history.ts";
export { type OpenedGame, openGame } from "./open.ts";
export { figuresByPlayer, gamesAmong, type PlayerFigures } from "./player-figures.ts";
export { isPrefixOf } from "./prefix.ts";
export type { GameReader, GameStore, Holds, Listing, StoredGame } from "./store.ts";
export {
  type GameGroup,
  type GameSummary,
  groupKey,
  groupOf,
  idOf,
  summarize,
  summarySchema,
} from "./summary.ts";
