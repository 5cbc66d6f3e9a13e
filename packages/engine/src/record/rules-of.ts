import * as v from "valibot";
import { quote, RattlecupError } from "../errors.ts";
import { type Fields, findUnknownField } from "../fields.ts";
import { sortedJson } from "./checksum.ts";
import type { DefinedTypes, GameDefinition, GameState } from "./definition.ts";
import { type Parsed, parse } from "./parse.ts";
import { MAX_PLAYERS, type Player, playersSchema } from "./players.ts";
import type { Refusal } from "./refusal.ts";
import { GAME_OVER, type Rules } from "./rules.ts";
import { asJson, parseWith, type StandardSchema } from "./standard-schema.ts";

const anyMoveSchema = v.looseObject({ type: v.string() });

/** Fills in a definition's defaults. It trusts the definition, which `defineGame` checks first. */
export function rulesOf<
  const Kind extends string,
  State extends GameState,
  Move extends { readonly type: string },
  Given = unknown,
  Options = Given,
>(
  definition: GameDefinition<Kind, State, Move, Given, Options>,
): Rules<DefinedTypes<Kind, State, Move, Given, Options>> {
  const { kind, moveSchema, check, legalMoves, withLatestRules } = definition;
  const parseConfig = configParser(definition);
  const playerOf = ({ player }: State): number => {
    if (player !== undefined) return player;
    const message = `The state of ${quote(kind)} needs a "player", unless the game has both "playersToMove" and "mover".`;
    throw new RattlecupError("invalid-setup", message);
  };
  const isListed = (state: State, move: Move): boolean =>
    legalMoves(state).map(sortedJson).includes(sortedJson(move));

  return Object.freeze<Rules<DefinedTypes<Kind, State, Move, Given, Options>>>({
    kind,
    parseSetup(input) {
      const parsed = parseConfig(input);
      if (!parsed.ok) return parsed;
      return { ok: true, value: { ...parsed.value, ...withLatestRules?.(parsed.value) } };
    },
    parseConfig,
    parseMove(input) {
      if (moveSchema) return parseWith(moveSchema, input);
      const copy = asJson(input);
      // `check` goes on to compare it with the legal moves.
      return (copy.ok ? parse(anyMoveSchema, copy.value) : copy) as Parsed<Move>;
    },
    check(state, move) {
      if (state.isOver && !definition.allowsCorrections) return GAME_OVER;
      if ((moveSchema && check) || isListed(state, move)) return refusalOf(check?.(state, move));
      return refusalOf(reasonAgainst(() => check?.(state, move)) ?? "That move can't be made now.");
    },
    start: definition.start,
    legalMoves: (state) => [...legalMoves(state)],
    apply: definition.apply,
    totals: definition.totals,
    normalize: definition.normalize,
    diceFor: definition.diceFor ?? (() => undefined),
    playersToMove: definition.playersToMove ?? ((state) => [playerOf(state)]),
    mover: definition.mover ?? playerOf,
    usesRealDice: definition.usesRealDice ?? (() => false),
  });
}

type Config<Options> = { readonly players: readonly Player[] } & Options;

/** The engine checks the players of every game, and leaves the rest of a set-up to the game's schema. */
function configParser<Options>(definition: {
  readonly minPlayers?: number;
  readonly maxPlayers?: number;
  readonly optionsSchema?: StandardSchema<unknown, Options>;
  checkSetup?(config: Config<Options>): string | undefined;
}): (input: unknown) => Parsed<Config<Options>> {
  const { minPlayers = 1, maxPlayers = MAX_PLAYERS, optionsSchema, checkSetup } = definition;
  const setupSchema = v.object({ players: playersSchema(minPlayers, maxPlayers) });
  const fields = fieldsOf(optionsSchema);
  return (input) => {
    const unknown = fields && !Array.isArray(input) && findUnknownField(input, fields);
    if (unknown) return { ok: false, fault: unknown };
    const setup = parse(setupSchema, input);
    if (!setup.ok) return setup;
    const { players: _, ...rest } = Object(input);
    const options = optionsSchema && parseWith(optionsSchema, rest);
    if (options?.ok === false) return options;
    const value = { ...setup.value, ...options?.value } as Config<Options>;
    const fault = checkSetup?.(value);
    return fault ? { ok: false, fault } : { ok: true, value };
  };
}

/** The fields that a set-up may have. They are known only with no schema, or a strict one from Valibot. */
function fieldsOf(schema: StandardSchema<unknown, unknown> | undefined): Fields | undefined {
  const { type, entries } = schema ? Object(schema) : { type: "strict_object", entries: {} };
  if (type !== "strict_object") return undefined;
  return Object.fromEntries(["players", ...Object.keys(entries)].map((name) => [name, []]));
}

/** Asks `check` why an unlisted move is illegal. Such a move may have any shape, so `check` may throw. */
function reasonAgainst<Reason>(check: () => Reason): Reason | undefined {
  try {
    return check();
  } catch {
    return undefined;
  }
}

function refusalOf(reason: string | Refusal | undefined): Refusal | undefined {
  return typeof reason === "string" ? { code: "not-allowed", message: reason } : reason;
}
