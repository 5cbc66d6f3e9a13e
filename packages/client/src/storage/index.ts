export { marksAgainst } from "./comparable.ts";
export { deleteGame } from "./deleting.ts";
export { fileNameFor, forkGame, type Imported, importGame } from "./files.ts";
export { groupsOf, groupTitle, type TitledGroup } from "./groups.ts";
export {
  finishedGames,
  gamesToContinue,
  type Result,
  repeatedDailies,
  resultsOf,
  unfinishedGames,
} from "./history.ts";
export { gameLabel } from "./label.ts";
export { type OpenedGame, openGame } from "./open.ts";
export { bestBefore, whoBeatTheirBest } from "./personal-best.ts";
export {
  figuresByPlayer,
  figuresOf,
  type Person,
  type PlayerFigures,
  peopleOf,
} from "./player-figures.ts";
export { isPrefixOf } from "./prefix.ts";
export type { GameReader, GameStore, Holds, Listing, StoredGame } from "./store.ts";
export {
  type GameGroup,
  type GameSummary,
  groupFor,
  groupKey,
  groupOf,
  idOf,
  type PlayerSummary,
  summarize,
  summarySchema,
} from "./summary.ts";
