import type { DiceSource } from "../dice/source.ts";
import type { Fields } from "../fields.ts";
import { startGame } from "../games.ts";
import { itemAt } from "../lists.ts";
import type { BotLevel, Player } from "../record/players.ts";
import type { CardInput } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { checkCard } from "../yahtzee/check-card.ts";
import {
  type VariantGame,
  type VariantTypes,
  type YahtzeeGame,
  yahtzeeRules,
} from "../yahtzee/rules.ts";
import { type Scoring, scoringOf } from "../yahtzee/scoring.ts";
import { yahtzeeWith } from "../yahtzee/standard-card.ts";
import { type BoxId, DICE_COUNT } from "../yahtzee/variant.ts";
import { quickExpert } from "./quick-expert.ts";
import {
  diceFor,
  type Plan,
  playWith,
  playWithAsync,
  SIMULATION_FIELDS,
  type Simulation,
  type SimulationOptions,
  simulate,
} from "./simulate.ts";
import { assertSolver, type Solver, solutionOf } from "./solver.ts";
import { awaitMoveOf, type Bot, moveOf, type Strategy } from "./strategy.ts";

/** Who plays the simulated games of Yahtzee. */
export interface YahtzeeSimulationOptions<
  Box extends BoxId = Category,
  Who = BotLevel | Strategy<Box>,
> extends SimulationOptions {
  /** A computer's level, or a strategy of your own. It is the expert by default. */
  readonly bot?: Who;
  /** What the last game's record calls the player. */
  readonly name?: string;
  /** A card to play on from. The totals include what it holds. */
  readonly card?: CardInput<Box>;
}

/** A game on the card that a solver is for. */
export type GameOf<Box extends BoxId> = BoxId extends Box ? VariantGame : YahtzeeGame;

const FIELDS: Fields = {
  ...SIMULATION_FIELDS,
  bot: ["strategy", "level"],
  name: [],
  card: ["boxes"],
};

/**
 * Plays solo games of the solver's variant, in constant memory. One seed gives every level and
 * strategy the same dice for the same game, turn and roll. Throws `illegal-move` if a strategy
 * gives one, and `invalid-position` for a card that can't occur or is full.
 */
export function simulateYahtzee<Box extends BoxId = Category>(
  solver: Solver<Box>,
  options: YahtzeeSimulationOptions<NoInfer<Box>>,
): Simulation<GameOf<Box>>;
export function simulateYahtzee(
  solver: Solver<BoxId>,
  options: YahtzeeSimulationOptions<BoxId>,
): Simulation<VariantGame> {
  assertSolver(solver);
  const stream = diceFor(options, FIELDS);
  const { bot = "expert" } = options;
  const playing = simulate(planFor(solver, bot, options), stream, options);
  return playWith(playing, (state) => moveOf(solver, bot, state));
}

/** Like {@link simulateYahtzee}, for a bot that may answer with a promise. */
export function simulateYahtzeeAsync<Box extends BoxId = Category>(
  solver: Solver<Box>,
  options: YahtzeeSimulationOptions<NoInfer<Box>, Bot<NoInfer<Box>>>,
): Promise<Simulation<GameOf<Box>>>;
export async function simulateYahtzeeAsync(
  solver: Solver<BoxId>,
  options: YahtzeeSimulationOptions<BoxId, Bot<BoxId>>,
): Promise<Simulation<VariantGame>> {
  assertSolver(solver);
  const stream = diceFor(options, FIELDS);
  const { bot = "expert" } = options;
  const playing = simulate(planFor(solver, bot, options), stream, options);
  return playWithAsync(playing, (state) => awaitMoveOf(solver, bot, state));
}

/** How one bot's solo games are played. */
export function planFor(
  solver: Solver<BoxId>,
  bot: Bot<BoxId>,
  { name = "Computer", card: given }: { readonly name?: string; readonly card?: CardInput<BoxId> },
): Plan<VariantTypes> {
  const { variant, rules } = solver;
  const scoring = scoringOf(variant);
  const card = given === undefined ? undefined : checkCard(given, scoring);
  const players: Player[] = [{ name, bot: typeof bot === "function" ? "custom" : bot }];
  const setup = { players, card, ...(variant === yahtzeeWith(rules) ? { rules } : { variant }) };
  const record = (dice?: DiceSource): VariantGame => startGame("yahtzee", setup, { dice });
  const start = record().state;
  // With nobody to beat, the champion plays as the expert does.
  const solution = bot === "expert" || bot === "champion" ? solutionOf(solver) : undefined;
  return {
    rules: yahtzeeRules,
    start,
    quickTotal: solution && quickExpert(solution.model, solution.table, itemAt(start.cards, 0)),
    deal: (stream) => deal(stream, scoring),
    record,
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
