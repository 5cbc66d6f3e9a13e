import { type BuncoTypes, buncoRules } from "./bunco/rules.ts";
import { assertSource, type DiceSource, secureDice } from "./dice/source.ts";
import { quote, RattlecupError } from "./errors.ts";
import { assertFields } from "./fields.ts";
import { type NightTypes, nightRules } from "./night/rules.ts";
import type { Game } from "./record/game.ts";
import { originSchema } from "./record/origin.ts";
import { parseOrThrow, valueOrThrow } from "./record/parse.ts";
import { assertNewPlayers } from "./record/players.ts";
import { RecordedGame } from "./record/recorded-game.ts";
import type { Rules } from "./record/rules.ts";
import { metaSchema, RECORD_VERSION } from "./record/schema.ts";
import type { GameHeader, GameMeta, GameTypes } from "./record/types.ts";
import { type ScorepadTypes, scorepadRules, type VariantPadTypes } from "./scorepad/rules.ts";
import {
  type VariantTypes,
  type YahtzeeSetup,
  type YahtzeeTypes,
  yahtzeeRules,
} from "./yahtzee/rules.ts";

/** Every kind of game, by the name that its records carry. */
export interface GameKinds {
  readonly yahtzee: YahtzeeTypes;
  readonly bunco: BuncoTypes;
  readonly night: NightTypes;
  readonly scorepad: ScorepadTypes;
}

/** The name of a kind of game. Later releases may add kinds. */
export type GameKind = keyof GameKinds;

/** A game of any kind. Checking its `kind` narrows it. */
export type AnyGame = { [Kind in GameKind]: Game<GameKinds[Kind]> }[GameKind];

/** The rules of every kind of game. */
export const RULES: Readonly<Record<GameKind, Rules<GameTypes>>> = {
  yahtzee: yahtzeeRules,
  bunco: buncoRules,
  night: nightRules,
  scorepad: scorepadRules,
};

/** Whether a value names a kind of game that this release knows. */
export function isGameKind(kind: unknown): kind is GameKind {
  return typeof kind === "string" && Object.hasOwn(RULES, kind);
}

/** Checks that a value came from `defineGame`, and can't be taken for a built-in game. */
export function ownRules(input: unknown): Rules<GameTypes> {
  const { kind, parseSetup, apply } = Object(input);
  if (parseSetup && !isGameKind(kind)) return input as Rules<GameTypes>;
  const message = parseSetup
    ? `${quote(kind)} is a built-in game, so give yours another kind.`
    : apply
      ? "Pass a game's definition through defineGame first."
      : `There is no game called ${quote(input)}.`;
  throw new RattlecupError("invalid-setup", message);
}

/** What {@link startGame} takes besides the set-up. */
export interface StartOptions {
  /** Secure dice, unless you pass another source. */
  readonly dice?: DiceSource;
  readonly meta?: GameMeta;
}

/** Starts a game of your own, from what `defineGame` returned. */
export function startGame<Types extends GameTypes>(
  kind: Rules<Types>,
  setup: Types["setup"],
  options?: StartOptions,
): Game<Types>;
/** Starts a game of a variant, whose boxes may have any ids. Throws `invalid-setup`. */
export function startGame<Kind extends "yahtzee" | "scorepad">(
  kind: Kind,
  setup: YahtzeeSetup & Required<Pick<YahtzeeSetup, "variant">>,
  options?: StartOptions,
): Game<Kind extends "yahtzee" ? VariantTypes : VariantPadTypes>;
/** Starts a game. Throws `invalid-setup` if the players or the rules are not possible. */
export function startGame<Kind extends GameKind>(
  kind: Kind,
  setup: GameKinds[Kind]["setup"],
  options?: StartOptions,
): Game<GameKinds[Kind]>;
export function startGame(kind: unknown, setup: unknown, options?: StartOptions): Game {
  const rules = isGameKind(kind) ? RULES[kind] : ownRules(kind);
  assertFields(options, { dice: ["seed", "source"], meta: ["id"] }, "invalid-setup");
  const { dice, meta = {} } = options ?? {};
  const config = valueOrThrow(rules.parseSetup(setup), "invalid-setup");
  assertNewPlayers(config.players);
  // A game with real dice may still draw lots, such as for its first seating.
  const source: DiceSource = dice ?? {
    ...secureDice(),
    origin: { kind: rules.usesRealDice(config) ? "real" : "secure" },
  };
  assertSource(source);
  if (!source.origin) {
    const message = 'A dice source of your own needs `origin: { kind: "custom" }`.';
    throw new RattlecupError("invalid-dice", message);
  }
  const header: GameHeader = {
    format: "rattlecup",
    version: RECORD_VERSION,
    kind: rules.kind,
    config,
    dice: parseOrThrow(originSchema, source.origin, "invalid-dice"),
    meta: parseOrThrow(metaSchema, meta, "invalid-setup"),
  };
  return new RecordedGame({ rules, header, source });
}
