import * as v from "valibot";
import { assertSource, type DiceSource, secureDice } from "./dice/source.ts";
import { quote, RattlecupError } from "./errors.ts";
import { assertFields } from "./fields.ts";
import { type AnyGame, isGameKind, ownRules, RULES } from "./games.ts";
import { checksum } from "./record/checksum.ts";
import type { Game } from "./record/game.ts";
import { originSchema, originWith, sourceFor } from "./record/origin.ts";
import { type Parsed, parse } from "./record/parse.ts";
import { RecordedGame } from "./record/recorded-game.ts";
import type { Rules } from "./record/rules.ts";
import {
  MAX_ENTRIES,
  MAX_RECORD_PARTS,
  MAX_RECORD_SIZE,
  metaSchema,
  RECORD_VERSION,
} from "./record/schema.ts";
import type { GameHeader, GameTypes } from "./record/types.ts";

const recordSchema = v.strictObject({
  format: v.literal("rattlecup"),
  version: v.picklist([1, 2, RECORD_VERSION]),
  kind: v.string(),
  config: v.unknown(),
  dice: originSchema,
  meta: v.optional(metaSchema, {}),
  entries: v.array(v.unknown()),
  checksum: v.optional(v.string()),
});

/** What {@link loadGame} takes besides the saved game. */
export interface LoadOptions {
  /**
   * Rolls the rest of the game: secure dice, unless you pass another source. A record with seeded
   * or fair dice keeps its own. One with secure dice says `custom` once it is given any others.
   */
  readonly dice?: DiceSource;
}

/** Writes a game as JSON, with a checksum, for {@link loadGame} to read. */
export function saveGame(game: Game): string {
  if (typeof game?.toRecord !== "function") throw notAGame();
  const record = game.toRecord();
  return `${JSON.stringify({ ...record, checksum: checksum(record) })}\n`;
}

/**
 * Opens a saved game, checking every entry against the rules. Throws `not-a-game`, `damaged`,
 * `tampered`, `too-large` or `too-new`.
 */
export function loadGame(text: string): AnyGame;
/** Opens a saved game of your own kind. A file names its kind, but never causes any code to be loaded. */
export function loadGame<Types extends GameTypes>(
  text: string,
  kind: Rules<Types>,
  options?: LoadOptions,
): Game<Types>;
/** Opens a saved game, and carries on with the given dice unless its record fixes its own. */
export function loadGame(text: string, options: LoadOptions | undefined): AnyGame;
// Here and below, `texts.map(loadGame)` needs a signature without options, and takes its type from the last.
export function loadGame(text: string, ...more: unknown[]): Game {
  if (typeof text !== "string") throw notSaved();
  if (/^\s*\{\s*"format"\s*:\s*"rattlecup-backup"/.test(text)) throw notOneGame();
  if (text.length > MAX_RECORD_SIZE) throw tooLarge(`${MAX_RECORD_SIZE / 2 ** 20} MB`);
  if (hasTooManyParts(text)) throw tooLarge(`${MAX_RECORD_PARTS} lists and fields`);
  return lastOf(replay(parseJson(text), more));
}

/** Like {@link loadGame}, for a record that is already parsed. */
export function restoreGame(record: unknown): AnyGame;
/** Like {@link loadGame} for your own kind of game, with a record that is already parsed. */
export function restoreGame<Types extends GameTypes>(
  record: unknown,
  kind: Rules<Types>,
  options?: LoadOptions,
): Game<Types>;
/** Like {@link loadGame} with options, for a record that is already parsed. */
export function restoreGame(record: unknown, options: LoadOptions | undefined): AnyGame;
export function restoreGame(record: unknown, ...more: unknown[]): Game {
  return lastOf(replay(record, more));
}

/**
 * Steps through a record: yields the game before any entry, and then after each one. It throws as
 * {@link loadGame} does, but only on reaching the fault, so the moves before it are not lost.
 */
export function replayGame(input: unknown): Generator<AnyGame, void, undefined>;
/** Steps through a record of your own kind of game. */
export function replayGame<Types extends GameTypes>(
  input: unknown,
  kind: Rules<Types>,
  options?: LoadOptions,
): Generator<Game<Types>, void, undefined>;
/** Steps through a record. Each game that it yields can be played on with the given dice. */
export function replayGame(
  input: unknown,
  options: LoadOptions | undefined,
): Generator<AnyGame, void, undefined>;
export function replayGame(input: unknown, ...more: unknown[]): Generator<Game, void, undefined> {
  return replay(input, more);
}

function lastOf(games: Iterable<Game>): Game {
  let latest: Game | undefined;
  for (const game of games) latest = game;
  return latest as Game;
}

function* replay(input: unknown, [second, third]: unknown[]): Generator<Game, void, undefined> {
  const own = Object(second).kind === undefined ? undefined : ownRules(second);
  const options = (own ? third : second) as LoadOptions | undefined;
  assertFields(options, { dice: ["seed", "source"] }, "invalid-setup");
  const dice = options?.dice ?? secureDice();
  assertSource(dice);
  const { entries, checksum: claimed, ...stated } = parseRecord(input);
  const rules = rulesFor(stated.kind, own);
  const config = valueOrDamaged(rules.parseConfig(stated.config));
  const header: GameHeader = {
    ...stated,
    version: RECORD_VERSION,
    config,
    dice: originWith(stated.dice, dice),
  };

  let game: Game = new RecordedGame({ rules, header, source: sourceFor(header.dice, dice) });
  yield game;
  for (const entry of entries) {
    const outcome = game.append(entry);
    if (!outcome.ok) {
      const { code, message } = outcome.refusal;
      const where = `at move ${game.length + 1}. ${message}`;
      if (code === "malformed-move") throw damaged(where);
      throw new RattlecupError("tampered", `This game was tampered with ${where}`);
    }
    game = outcome.game;
    yield game;
  }
  // The checksum is checked last, because by then the schemas have limited how deeply the input
  // nests.
  if (claimed !== undefined && claimed !== checksum({ ...stated, entries })) {
    throw new RattlecupError(
      "tampered",
      "This game was tampered with: it changed after it was saved.",
    );
  }
}

/** Parsing takes about fifty bytes for each bracket, so they are counted first. */
function hasTooManyParts(text: string): boolean {
  if (text.length <= MAX_RECORD_PARTS) return false;
  const parts = /[[{:]/g;
  for (let count = 0; parts.test(text); count++) if (count === MAX_RECORD_PARTS) return true;
  return false;
}

function parseJson(text: string): unknown {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return JSON.parse(text.trim());
  } catch {
    if (!text.includes('"rattlecup"')) throw notAGame();
    throw damaged("and can't be read. It may have been cut short.");
  }
}

function parseRecord(input: unknown): v.InferOutput<typeof recordSchema> {
  if (typeof input !== "object" || input === null) throw notAGame();
  const { format, version, entries, kind, state }: Record<string, unknown> = { ...input };
  if (format !== "rattlecup") throw isGameKind(kind) && state ? notSaved() : notAGame();
  if (typeof version === "number" && version > RECORD_VERSION) {
    throw tooNew(`its format is version ${version}`);
  }
  if (Array.isArray(entries) && entries.length > MAX_ENTRIES) {
    throw new RattlecupError("too-large", `This game is too large: over ${MAX_ENTRIES} moves.`);
  }
  return valueOrDamaged(parse(recordSchema, input));
}

function rulesFor(kind: string, own: Rules<GameTypes> | undefined): Rules<GameTypes> {
  if (own?.kind === kind) return own;
  const found = `This is a game of ${quote(kind)}`;
  if (own) throw new RattlecupError("not-a-game", `${found}, not of ${quote(own.kind)}.`);
  if (isGameKind(kind)) return RULES[kind];
  throw new RattlecupError(
    "too-new",
    `${found}. It needs a newer Rattlecup, or the program that defines it.`,
  );
}

function valueOrDamaged<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw damaged(`in its set-up. ${parsed.fault}`);
  return parsed.value;
}

function notAGame(): RattlecupError {
  return new RattlecupError("not-a-game", "This is not a Rattlecup game.");
}

/** A game's own fields hold its state but not its record, so its JSON can't be opened again. */
function notSaved(): RattlecupError {
  return new RattlecupError(
    "not-a-game",
    "This is not a saved game: write one with saveGame(game), and open that text with loadGame.",
  );
}

function tooLarge(limit: string): RattlecupError {
  return new RattlecupError("too-large", `This is too large for a saved game: over ${limit}.`);
}

/** The apps' "Download everything" writes a header line, and then a saved game to a line. */
function notOneGame(): RattlecupError {
  return new RattlecupError(
    "not-a-game",
    "This is a backup of many games, not one game: import it, and then pick a game.",
  );
}

function damaged(detail: string): RattlecupError {
  return new RattlecupError("damaged", `This game is damaged ${detail}`);
}

function tooNew(evidence: string): RattlecupError {
  return new RattlecupError("too-new", `This game needs a newer Rattlecup: ${evidence}.`);
}
