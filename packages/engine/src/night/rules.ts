import { DICE_COUNT } from "../bunco/score.ts";
import { itemAt } from "../lists.ts";
import type { Game } from "../record/game.ts";
import type { Refusal } from "../record/refusal.ts";
import { type DiceRequest, GAME_OVER, type Rules } from "../record/rules.ts";
import { rulesOf } from "../record/rules-of.ts";
import type { Entry } from "../record/types.ts";
import {
  afterArrival,
  afterLeaving,
  afterNoShow,
  checkArrival,
  checkLeaving,
  checkNoShow,
  normalizeArrival,
} from "./attendance.ts";
import { afterMark, checkMark } from "./marks.ts";
import { moveSchema, type NightMove } from "./moves.ts";
import { checkTieBreak } from "./prizes.ts";
import { afterReport, afterTakeBack, checkReport, checkTakeBack } from "./reports.ts";
import { afterRoll, checkRoll, rollerAt, tablesDue } from "./rolls.ts";
import { afterSeat, checkSeat, isBetweenRounds, nextRound, notNow } from "./rounds.ts";
import { TEAMS } from "./seating.ts";
import {
  MAX_NIGHT_PLAYERS,
  type NightConfig,
  type NightOptions,
  type NightSetup,
  optionsSchema,
  TABLE_SIZE,
} from "./setup.ts";
import { type NightState, startNight, tablesOf, withRound } from "./state.ts";
import { afterDiePick, checkDiePick } from "./travelling-die.ts";

/** The types that make up a Bunco night. */
export interface NightTypes {
  readonly kind: "night";
  readonly setup: NightSetup;
  readonly config: NightConfig;
  readonly state: NightState;
  readonly move: NightMove;
}

/** A Bunco night. */
export type NightGame = Game<NightTypes>;

/**
 * Each person draws a lot by rolling a die with this many sides. A hundred people then tie only
 * once in 200 million draws.
 */
const LOT_SIDES = 2 ** 40;

const FOR_REAL_DICE: readonly NightMove["type"][] = [
  "report",
  "correct",
  "amend",
  "take-back",
  "mark",
  "unmark",
  "give-die",
  "bell",
  "no-show",
  "came",
];

/** Bunco night: teams at tables of four, who move on after every round. */
export const nightRules: Rules<NightTypes> = rulesOf<
  "night",
  NightState,
  NightMove,
  unknown,
  NightOptions
>({
  kind: "night",
  minPlayers: TABLE_SIZE,
  maxPlayers: MAX_NIGHT_PLAYERS,
  optionsSchema,
  allowsCorrections: true,
  withLatestRules: (config) => (config.realDice ? { ...config, dieRule: "last-marked" } : config),
  moveSchema,
  usesRealDice: ({ realDice }) => realDice,
  start: startNight,
  legalMoves,
  check,
  normalize: (state, move) => (move.type === "arrive" ? normalizeArrival(state, move.name) : move),
  playersToMove(state) {
    if (state.realDice) return [];
    const tables = tablesOf(state);
    return tablesDue(tables).map((number) => rollerAt(itemAt(tables, number - 1)));
  },
  mover(state, move) {
    const table = move.type === "roll" ? tablesOf(state)[move.table - 1] : undefined;
    return table && rollerAt(table);
  },
  diceFor,
  apply,
  totals: ({ sheets }) => sheets.map(({ wins }) => wins),
});

/** The moves that take the night forward. People may also come and go, and it may end early. */
function legalMoves(state: NightState): NightMove[] {
  if (state.isOver) return [];
  if (isBetweenRounds(state)) {
    const next = nextRound(state);
    return [next ? { type: "seat", ...next } : { type: "end" }];
  }
  const { set, round, realDice } = state;
  return tablesDue(tablesOf(state)).flatMap((table): NightMove[] =>
    realDice
      ? TEAMS.map((winner) => ({ type: "report", set, round, table, winner }))
      : [{ type: "roll", table }],
  );
}

function check(state: NightState, move: NightMove): Refusal | undefined {
  if (state.realDice && move.type === "roll") {
    return notNow("This night is played with real dice: report each table's result.");
  }
  if (!state.realDice && FOR_REAL_DICE.includes(move.type)) {
    return notNow("That is only for a night with real dice.");
  }
  switch (move.type) {
    case "report":
    case "correct":
    case "amend":
      return checkReport(state, move);
    case "mark":
    case "unmark":
      return checkMark(state, move);
    case "give-die":
      return checkDiePick(state, move);
    case "break-tie":
      return checkTieBreak(state, move);
    case "no-show":
    case "came":
      return checkNoShow(state, move.player, move.type === "no-show");
    case "prizes":
      return undefined;
    case "reopen":
      return state.isOver ? undefined : { code: "already-done", message: "The night is still on." };
    default:
      return state.isOver ? GAME_OVER : checkInOpenNight(state, move);
  }
}

function checkInOpenNight(state: NightState, move: NightMove): Refusal | undefined {
  switch (move.type) {
    case "take-back":
      return checkTakeBack(state, move);
    case "seat":
      return checkSeat(state, move);
    case "roll":
      return checkRoll(state, move.table);
    case "arrive":
      return checkArrival(state, move.name);
    case "leave":
      return checkLeaving(state, move.player);
    default:
      return undefined;
  }
}

function diceFor(state: NightState, move: NightMove): DiceRequest | undefined {
  if (move.type === "roll") {
    const { rolls } = itemAt(tablesOf(state), move.table - 1);
    return { position: [state.set, state.round, move.table, rolls + 1], count: DICE_COUNT };
  }
  if (move.type !== "seat" || state.drawn) return undefined;
  return { position: [0], count: state.present.length, sides: LOT_SIDES };
}

function apply(state: NightState, { move, faces }: Entry<NightMove>): NightState {
  switch (move.type) {
    case "seat":
      return afterSeat(state, move, faces);
    case "roll":
      return afterRoll(state, move.table, faces ?? []);
    case "report":
    case "correct":
    case "amend":
      return afterReport(state, move);
    case "take-back":
      return afterTakeBack(state, move);
    case "mark":
    case "unmark":
      return afterMark(state, move);
    case "give-die":
      return afterDiePick(state, move);
    case "bell":
      return afterBell(state);
    case "arrive":
      return afterArrival(state, move.name);
    case "leave":
      return afterLeaving(state, move.player);
    case "end":
    case "reopen":
      return { ...state, isOver: move.type === "end" };
    case "no-show":
    case "came":
      return afterNoShow(state, move.player, move.type === "no-show");
    case "prizes": {
      const { type, ...stakes } = move;
      return { ...state, stakes };
    }
    case "break-tie":
      return { ...state, tieBreaks: { ...state.tieBreaks, [move.award]: move.player } };
  }
}

function afterBell(state: NightState): NightState {
  const [rung, round] = [{ ...state, bells: state.bells + 1 }, state.rounds.at(-1)];
  return round ? withRound(rung, { ...round, bellRung: true }) : rung;
}
