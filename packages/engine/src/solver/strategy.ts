import { RattlecupError } from "../errors.ts";
import { frozen } from "../frozen.ts";
import type { BotLevel } from "../record/players.ts";
import type { Category } from "../yahtzee/categories.ts";
import { type YahtzeeMove, yahtzeeRules } from "../yahtzee/rules.ts";
import type { YahtzeeState } from "../yahtzee/state.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import type { Solver } from "./solver.ts";

/** A way to play. It is asked for every move, also for a turn's first roll, when `dice` is empty. */
export type Strategy<Box extends BoxId = Category> = (state: YahtzeeState<Box>) => YahtzeeMove<Box>;

/** A level, or a {@link Strategy} that may answer later, as one in another process does. */
export type Bot<Box extends BoxId = Category> =
  BotLevel | ((state: YahtzeeState<Box>) => YahtzeeMove<Box> | Promise<YahtzeeMove<Box>>);

/**
 * A bot's answer as a legal move. Otherwise it throws `illegal-move`, in a sentence that starts with
 * the `subject` and names the turn and the cause.
 */
export function checkBotMove<Box extends BoxId = Category>(
  state: YahtzeeState<Box>,
  answer: unknown,
  subject = "The strategy",
): YahtzeeMove<Box> {
  const move = yahtzeeRules.parseMove(answer);
  const fault = move.ok ? yahtzeeRules.check(state, move.value)?.message : move.fault;
  if (move.ok && !fault) return move.value as YahtzeeMove<Box>;
  const moment = state.dice.length > 0 ? `with ${state.dice.join(" ")}` : "before its first roll";
  const cause = answer instanceof Promise ? "It is a promise, so use simulateYahtzeeAsync." : fault;
  const message = `${subject} gave an illegal move in turn ${state.round}, ${moment}. ${cause}`;
  throw new RattlecupError("illegal-move", message);
}

/** Asks a bot that answers at once for its move, and holds it to the rules as a game would. */
export function moveOf(
  solver: Solver<BoxId>,
  bot: Bot<BoxId>,
  state: YahtzeeState<BoxId>,
): YahtzeeMove<BoxId> {
  return typeof bot === "function"
    ? checkBotMove(state, bot(frozen(state)))
    : solver.botMove(state, bot);
}

/** Like {@link moveOf}, for any bot. */
export async function awaitMoveOf(
  solver: Solver<BoxId>,
  bot: Bot<BoxId>,
  state: YahtzeeState<BoxId>,
  subject?: string,
): Promise<YahtzeeMove<BoxId>> {
  if (typeof bot !== "function") return solver.botMove(state, bot);
  return checkBotMove(state, await bot(frozen(state)), subject);
}
