import { quote, RattlecupError } from "../errors.ts";
import { findUnknownField } from "../fields.ts";
import type { GameDefinition, GameState } from "./definition.ts";
import { isPlainJson } from "./loadable.ts";

const MOST_DICE = 1000;
const DICE_FIELDS = { count: ["dice"], sides: ["faces"], position: [] };

/** Says what is wrong with a function's answer, if anything. */
type FindFault = (answer: unknown) => string | undefined;

/** A definition whose mistakes are named where they are made, before they can spoil a record. */
export function withCheckedAnswers<
  Kind extends string,
  State extends GameState,
  Move extends { readonly type: string },
  Given,
  Options,
>(
  definition: GameDefinition<Kind, State, Move, Given, Options>,
): GameDefinition<Kind, State, Move, Given, Options> {
  const { kind, start, legalMoves, apply, totals, check, diceFor, mover, playersToMove } =
    definition;
  const checked = <Answer>(name: string, answer: Answer, findFault: FindFault): Answer => {
    const fault =
      answer instanceof Promise ? "It returned a promise, but can't be async." : findFault(answer);
    if (!fault) return answer;
    throw new RattlecupError(
      "invalid-setup",
      `"${name}" in the game ${quote(kind)} is wrong. ${fault}`,
    );
  };
  // A game that names its own movers may use `player` as it likes.
  const stateFault: FindFault = (state) =>
    findStateFault(state) ?? (mover && playersToMove ? undefined : findTurnFault(state as State));

  return {
    ...definition,
    start: (config) => checked("start", start(config), stateFault),
    apply: (state, entry) => checked("apply", apply(state, entry), stateFault),
    legalMoves: (state) => checked("legalMoves", legalMoves(state), findMovesFault),
    totals: (state) => checked("totals", totals(state), (list) => findTotalsFault(list, state)),
    // `isWrong && "A reason."` gives false, which means what nothing does.
    check:
      check &&
      ((state, move) => checked("check", check(state, move), findReasonFault) || undefined),
    diceFor:
      diceFor &&
      ((state, move) => checked("diceFor", diceFor(state, move) || undefined, findDiceFault)),
    mover:
      mover &&
      ((state, move) =>
        checked("mover", mover(state, move), (player) => findPlayerFault(player, state))),
  };
}

function findStateFault(state: unknown): string | undefined {
  if (typeof state !== "object" || state === null)
    return `It must return a state, not ${quote(state)}.`;
  const { players, isOver } = Object(state);
  if (!Array.isArray(players) || !players.every((player) => typeof player?.name === "string"))
    return 'Every state needs the "players" that "start" was given.';
  return typeof isOver === "boolean"
    ? undefined
    : `A state's "isOver" is true or false, not ${quote(isOver)}.`;
}

function findTurnFault(state: GameState): string | undefined {
  return findPlayerFault(state.player, state);
}

function findPlayerFault(player: unknown, { players, isOver }: GameState): string | undefined {
  if (isOver || player === undefined || isWhole(player, 0, players.length - 1)) return undefined;
  return `The player to move is a number from 0 to ${players.length - 1}, not ${quote(player)}.`;
}

function findMovesFault(moves: unknown): string | undefined {
  const isMove = (move: unknown): boolean =>
    typeof Object(move).type === "string" && isPlainJson(move);
  if (Array.isArray(moves) && moves.every(isMove)) return undefined;
  return 'It must return a list of moves in plain JSON, such as [{ type: "roll" }].';
}

function findTotalsFault(totals: unknown, { players }: GameState): string | undefined {
  if (!Array.isArray(totals) || totals.length > players.length)
    return "It must return a list, with a number for each player.";
  const wrong = totals.findIndex((total) => !Number.isFinite(total));
  return wrong < 0 ? undefined : `A total is a number, not ${quote(totals[wrong])}.`;
}

function findReasonFault(reason: unknown): string | undefined {
  if (reason === undefined || reason === null || reason === false) return undefined;
  const { code, message } =
    typeof reason === "string" ? { code: "", message: reason } : Object(reason);
  if (typeof code === "string" && typeof message === "string" && message) return undefined;
  return `It must return a sentence for an illegal move and nothing for a legal one, not ${quote(reason)}.`;
}

function findDiceFault(request: unknown): string | undefined {
  if (request === undefined) return undefined;
  if (typeof request !== "object")
    return `It must return { count, sides } or nothing, not ${quote(request)}.`;
  const unknown = findUnknownField(request, DICE_FIELDS);
  if (unknown) return unknown;
  const { count, sides = 1, position = [] } = Object(request);
  if (!isWhole(count, 0, MOST_DICE))
    return `"count" is a whole number from 0 to ${MOST_DICE}, not ${quote(count)}.`;
  if (!isWhole(sides, 1, Number.MAX_SAFE_INTEGER))
    return `"sides" is a whole number from 1 up, not ${quote(sides)}.`;
  return Array.isArray(position) && position.every(Number.isFinite)
    ? undefined
    : '"position" is a list of numbers.';
}

function isWhole(value: unknown, least: number, most: number): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}
