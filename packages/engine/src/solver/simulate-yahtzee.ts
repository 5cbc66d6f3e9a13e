import type { DiceSource } from "../dice/source.ts";
import { RattlecupError } from "../errors.ts";
import { frozen } from "../frozen.ts";
import { startGame } from "../games.ts";
import { itemAt } from "../lists.ts";
import { parse, parseOrThrow } from "../record/parse.ts";
import type { BotLevel } from "../record/players.ts";
import type { CardInput } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import {
  type VariantGame,
  type VariantTypes,
  type YahtzeeGame,
  type YahtzeeMove,
  yahtzeeRules,
} from "../yahtzee/rules.ts";
import { type Scoring, scoringOf } from "../yahtzee/scoring.ts";
import { yahtzeeWith } from "../yahtzee/standard-card.ts";
import type { YahtzeeState } from "../yahtzee/state.ts";
import { type BoxId, DICE_COUNT } from "../yahtzee/variant.ts";
import { checkCard } from "./position.ts";
import { quickExpert } from "./quick-expert.ts";
import { type Simulation, type SimulationOptions, simulate } from "./simulate.ts";
import { type Solver, solutionOf } from "./solver.ts";

/** A way to play. It is asked for every move, also for a turn's first roll, when `dice` is empty. */
export type Strategy<Box extends BoxId = Category> = (state: YahtzeeState<Box>) => YahtzeeMove<Box>;

/** Who plays the simulated games of Yahtzee. */
export interface YahtzeeSimulationOptions<Box extends BoxId = Category> extends SimulationOptions {
  /** A computer's level, or a strategy of your own. It is the expert by default. */
  readonly bot?: BotLevel | Strategy<Box>;
}

/** A game on the card that a solver is for. */
export type GameOf<Box extends BoxId> = BoxId extends Box ? VariantGame : YahtzeeGame;

/**
 * Plays the rest of a solo game from a card, many times. The totals include what the card holds.
 * A record always begins with an empty card, so there is no `lastGame`. Throws `invalid-position`
 * for a card that can't occur or is full.
 */
export function simulateYahtzee<Box extends BoxId = Category>(
  solver: Solver<Box>,
  options: YahtzeeSimulationOptions<NoInfer<Box>> & {
    readonly card: CardInput<NoInfer<Box>> | undefined;
  },
): Simulation<GameOf<Box> | undefined>;
/**
 * Plays solo games of the solver's variant, in constant memory. One seed gives every level and
 * strategy the same dice for the same game, turn and roll. Throws `illegal-move` if a strategy
 * gives one.
 */
export function simulateYahtzee<Box extends BoxId = Category>(
  solver: Solver<Box>,
  options: YahtzeeSimulationOptions<NoInfer<Box>> & { readonly card?: undefined },
): Simulation<GameOf<Box>>;
export function simulateYahtzee(
  solver: Solver<BoxId>,
  {
    bot = "expert",
    card,
    ...options
  }: YahtzeeSimulationOptions<BoxId> & { readonly card?: CardInput<BoxId> },
): Simulation<VariantGame | undefined> {
  const { variant, rules } = solver;
  const isOwn = typeof bot === "function";
  const players = [{ name: "Computer", ...(!isOwn && { bot }) }];
  const setup = variant === yahtzeeWith(rules) ? { players, rules } : { players, variant };
  const state = yahtzeeRules.start(parseOrThrow(yahtzeeRules.configSchema, setup, "invalid-setup"));
  const start = card === undefined ? state : withCard(state, card);
  // With nobody to beat, the champion plays as the expert does.
  const solution = bot === "expert" || bot === "champion" ? solutionOf(solver) : undefined;
  return simulate<VariantTypes, VariantGame | undefined>(
    {
      rules: yahtzeeRules,
      start,
      quickTotal: solution && quickExpert(solution.model, solution.table, itemAt(start.cards, 0)),
      choose: isOwn ? withMoveChecks(bot) : (state) => solver.botMove(state, bot),
      deal: (stream) => deal(stream, scoringOf(variant)),
      record: (dice) => (card === undefined ? startGame("yahtzee", setup, { dice }) : undefined),
    },
    options,
  );
}

function withCard(state: YahtzeeState<BoxId>, input: CardInput<BoxId>): YahtzeeState<BoxId> {
  const card = checkCard(input, scoringOf(state.variant));
  return { ...state, cards: [card], round: Object.keys(card.boxes).length + 1 };
}

/** Holds a caller's strategy to the rules, as a game would. */
function withMoveChecks(strategy: Strategy<BoxId>): Strategy<BoxId> {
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
function deal(stream: DiceSource, { boxes, variant }: Scoring): DiceSource {
  const faces = stream.roll([], boxes.length * variant.rolls * DICE_COUNT);
  return {
    origin: stream.origin,
    roll(position, count) {
      const [round, roll] = [itemAt(position, 1), itemAt(position, 2)];
      const first = ((round - 1) * variant.rolls + roll - 1) * DICE_COUNT;
      return faces.slice(first, first + count);
    },
  };
}
