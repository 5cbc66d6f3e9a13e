import { quote, RattlecupError } from "../errors.ts";
import { assertFields } from "../fields.ts";
import { withCheckedAnswers } from "./checked-answers.ts";
import type { DefinedTypes, GameDefinition, GameState } from "./definition.ts";
import { loadable } from "./loadable.ts";
import { parseOrThrow, wholeNumber } from "./parse.ts";
import { MAX_PLAYERS } from "./players.ts";
import type { Rules } from "./rules.ts";
import { rulesOf } from "./rules-of.ts";

const MOST_PLAYERS = 1000;
const REQUIRED = ["start", "legalMoves", "apply", "totals"];
const OPTIONAL = [
  "check",
  "diceFor",
  "playersToMove",
  "mover",
  "checkSetup",
  "usesRealDice",
  "withLatestRules",
  "normalize",
];
const FIELDS: Record<keyof GameDefinition<string, GameState, never>, readonly string[]> = {
  kind: ["name"],
  minPlayers: [],
  maxPlayers: [],
  optionsSchema: ["options", "setup", "setupSchema", "configSchema"],
  moveSchema: ["move"],
  start: [],
  legalMoves: ["moves"],
  check: [],
  diceFor: ["dice"],
  apply: [],
  totals: ["scores"],
  playersToMove: [],
  mover: [],
  allowsCorrections: [],
  checkSetup: [],
  usesRealDice: [],
  withLatestRules: [],
  normalize: [],
};

/**
 * Makes a kind of game, to pass to `startGame` and `loadGame`. The engine supplies its record,
 * refusals, undo, saving, replay and dice. Throws `invalid-setup` if a part is missing or unknown,
 * and later if one of the game's functions returns something that the engine can't use.
 */
export function defineGame<
  const Kind extends string,
  State extends GameState,
  Move extends { readonly type: string },
  Given = unknown,
  Options = Given,
>(
  definition: GameDefinition<Kind, State, Move, Given, Options>,
): Rules<DefinedTypes<Kind, State, Move, Given, Options>> {
  assertFields(definition, FIELDS, "invalid-setup");
  const parts: Record<string, unknown> = Object(definition);
  assertComplete(parts);
  // A class keeps its methods on its prototype, and any method may use `this`.
  const bound = Object.keys(FIELDS).map((name) => {
    const part = parts[name];
    const isMethod = typeof part === "function" && !name.endsWith("Schema");
    return [name, isMethod ? part.bind(definition) : part];
  });
  const own: typeof definition = Object.fromEntries(bound);
  return Object.freeze(loadable(rulesOf(withCheckedAnswers(own))));
}

function assertComplete(parts: Record<string, unknown>): void {
  const { kind, minPlayers = 1, maxPlayers = MAX_PLAYERS } = parts;
  if (typeof kind !== "string" || !kind)
    throw invalid('A game needs a "kind", which is the name that its saved games carry.');
  const wanted = [...REQUIRED, ...OPTIONAL.filter((name) => parts[name] !== undefined)];
  const missing = wanted.find((name) => typeof parts[name] !== "function");
  if (missing) throw invalid(`The game ${quote(kind)} needs a function called "${missing}".`);
  for (const name of ["optionsSchema", "moveSchema"])
    if (parts[name] !== undefined && !Object(parts[name])["~standard"])
      throw invalid(
        `"${name}" must come from a library that follows Standard Schema, such as Zod.`,
      );
  const least = parseOrThrow(
    wholeNumber(1, MOST_PLAYERS, '"minPlayers"'),
    minPlayers,
    "invalid-setup",
  );
  parseOrThrow(wholeNumber(least, MOST_PLAYERS, '"maxPlayers"'), maxPlayers, "invalid-setup");
}

function invalid(message: string): RattlecupError {
  return new RattlecupError("invalid-setup", message);
}
