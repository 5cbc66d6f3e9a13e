export { LocalMatch, type LocalMatchOptions } from "./local-match.ts";
export type { Match, MatchView } from "./match.ts";
export { newGame, randomId, setupAfter, startingWith } from "./new-game.ts";
export {
  botSeatsOf,
  describeAbsentBots,
  type OwnBot,
  type OwnBots,
  withoutOwnBots,
} from "./own-bots.ts";
export { PLAY_ON, playOn } from "./play-on.ts";
export type { Rescue } from "./rescue.ts";
export { canAddPlayer, setNames } from "./set-names.ts";
export { withUsableNames } from "./usable-names.ts";
