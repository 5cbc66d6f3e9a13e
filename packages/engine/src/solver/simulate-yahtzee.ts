import type { DiceSource } from "../dice/source.ts";
import { RattlecupError } from "../errors.ts";
import { frozen } from "../frozen.ts";
import { startGame } from "../games.ts";
import { itemAt } from "../lists.ts";
import { parse, parseOrThrow } from "../record/parse.ts";
import type { BotLevel } from "../record/players.ts";
import type { CardInput } from "../yahtzee/card.ts";
import { CATEGORIES } from "../yahtzee/categories.ts";
import {
  type YahtzeeGame,
  type YahtzeeMove,
  type YahtzeeTypes,
  yahtzeeRules,
} from "../yahtzee/rules.ts";
import { DICE_COUNT } from "../yahtzee/score.ts";
import { ROLLS_PER_TURN, type YahtzeeState } from "../yahtzee/state.ts";
import { checkCard } from "./position.ts";
import { quickExpert } from "./quick-expert.ts";
import { type Simulation, type SimulationOptions, simulate } from "./simulate.ts";
import { type Solver, tableOf } from "./solver.ts";

/** A way to play. It is asked for every move, also for a turn's first roll, when `dice` is empty. */
export type Strategy = (state: YahtzeeState) => YahtzeeMove;

/** Who plays the simulated games of Yahtzee. */
export interface YahtzeeSimulationOptions extends SimulationOptions {
  /** A computer's level, or a strategy of your own. It is the expert by default. */
  readonly bot?: BotLevel | Strategy;
}

/**
 * Plays the rest of a solo game from a card, many times. The totals include what the card holds.
 * A record always begins with an empty card, so there is no `lastGame`. Throws `invalid-position`
 * for a card that can't occur or is full.
 */
export function simulateYahtzee(
  solver: Solver,
  options: YahtzeeSimulationOptions & { readonly card: CardInput | undefined },
): Simulation<YahtzeeGame | undefined>;
/**
 * Plays solo Yahtzee under the solver's rules, in constant memory. One seed gives every level and
 * strategy the same dice for the same game, turn and roll. Throws `illegal-move` if a strategy
 * gives one.
 */
export function simulateYahtzee(
  solver: Solver,
  options: YahtzeeSimulationOptions & { readonly card?: undefined },
): Simulation<YahtzeeGame>;
export function simulateYahtzee(
  solver: Solver,
  { bot = "expert", card, ...options }: YahtzeeSimulationOptions & { readonly card?: CardInput },
): Simulation<YahtzeeGame | undefined> {
  const isOwn = typeof bot === "function";
  const setup = { players: [{ name: "Computer", ...(!isOwn && { bot }) }], rules: solver.rules };
  const state = yahtzeeRules.start(parseOrThrow(yahtzeeRules.configSchema, setup, "invalid-setup"));
  const start = card === undefined ? state : withCard(state, card);
  // With nobody to beat, the champion plays as the expert does.
  const table = bot === "expert" || bot === "champion" ? tableOf(solver) : undefined;
  return simulate<YahtzeeTypes, YahtzeeGame | undefined>(
    {
      rules: yahtzeeRules,
      start,
      quickTotal: table && quickExpert(table, solver.rules, itemAt(start.cards, 0)),
      choose: isOwn ? withMoveChecks(bot) : (state) => solver.botMove(state, bot),
      deal,
      record: (dice) => (card === undefined ? startGame("yahtzee", setup, { dice }) : undefined),
    },
    options,
  );
}

function withCard(state: YahtzeeState, input: CardInput): YahtzeeState {
  const card = checkCard(input, state.rules);
  return { ...state, cards: [card], round: Object.keys(card.boxes).length + 1 };
}

/** Holds a caller's strategy to the rules, as a game would. */
function withMoveChecks(strategy: Strategy): Strategy {
  return (state) => {
    const move = parse(yahtzeeRules.moveSchema, strategy(frozen(state)));
    const fault = move.ok ? yahtzeeRules.check(state, move.value)?.message : move.fault;
    if (move.ok && !fault) return move.value;
    const moment = state.dice.length > 0 ? `with ${state.dice.join(" ")}` : "before its first roll";
    const message = `The strategy gave an illegal move in turn ${state.round}, ${moment}. ${fault}`;
    throw new RattlecupError("illegal-move", message);
  };
}

/** Draws every roll that a game could need, so that no keep shifts a later roll or a later game. */
function deal(stream: DiceSource): DiceSource {
  const faces = stream.roll([], CATEGORIES.length * ROLLS_PER_TURN * DICE_COUNT);
  return {
    origin: stream.origin,
    roll(position, count) {
      const [round, roll] = [itemAt(position, 1), itemAt(position, 2)];
      const first = ((round - 1) * ROLLS_PER_TURN + roll - 1) * DICE_COUNT;
      return faces.slice(first, first + count);
    },
  };
}
