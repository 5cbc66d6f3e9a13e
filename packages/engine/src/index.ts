export { Bunco } from "./bunco/bunco.ts";
export { Die } from "./dice/die.ts";
export { fairDice, seededDice } from "./dice/keyed.ts";
export { type DiceOrigin, type DiceSource, scriptedDice, secureDice } from "./dice/source.ts";
export { type ErrorCode, RattlecupError } from "./errors.ts";
export {
  type AnyGame,
  type GameKind,
  type GameKinds,
  type StartOptions,
  startGame,
} from "./games.ts";
export { defineGame } from "./record/define-game.ts";
export type { DefinedTypes, GameDefinition, GameState } from "./record/definition.ts";
export { type RollForFirst, rollForFirst } from "./record/first-player.ts";
export type { Game, Outcome } from "./record/game.ts";
export { nameKey } from "./record/look-alikes.ts";
export type { Parsed } from "./record/parse.ts";
export {
  BOT_LEVELS,
  type BotLevel,
  isSameName,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  type Player,
  parseName,
  parsePlayers,
  parseStoredName,
} from "./record/players.ts";
export type { Refusal, RefusalCode } from "./record/refusal.ts";
export type { DiceRequest, Rules } from "./record/rules.ts";
export { MAX_RECORD_SIZE } from "./record/schema.ts";
export type { StandardSchema } from "./record/standard-schema.ts";
export type {
  Entry,
  GameHeader,
  GameMeta,
  GameRecord,
  GameTypes,
  Note,
  Standing,
} from "./record/types.ts";
export { type LoadOptions, loadGame, replayGame, restoreGame, saveGame } from "./saving.ts";
export { Yahtzee } from "./yahtzee/yahtzee.ts";
