export { LocalMatch, type LocalMatchOptions } from "./local-match.ts";
export type { Match, MatchView } from "./match.ts";
export { newGame } from "./new-game.ts";
export { withUsableNames } from "./usable-names.ts";
