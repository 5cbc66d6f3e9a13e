import type { Explained, Goal, Result } from "@rattlecup/engine/solver";
import type { BoxId, CardInput, Scoring } from "@rattlecup/engine/yahtzee";
import { describeResult } from "./reasons.ts";
import { percent } from "./words.ts";

/** More ways than this are not worth listing. */
const MOST_WAYS = 2;

/** A smaller chance of a tie is not mentioned beside that of a win. */
const NOTABLE_TIE = 0.005;

/** A goal, and what the solver says of it. */
export interface GoalFacts {
  readonly goal: Goal<BoxId>;
  /** Whether a target is one more than the player's best. */
  readonly isPersonalBest?: boolean;
  /** The results with which this turn can end, if the goal is to stay possible. */
  readonly needed: readonly Result<BoxId>[];
}

/** What a goal still takes, and the chance of it after the best move: "You need 31 more to win. Only 50 in Yahtzee will do: 5%." */
export function describeGoal(
  card: CardInput<BoxId>,
  best: Explained<BoxId>,
  { goal, isPersonalBest, needed }: GoalFacts,
  scoring: Scoring,
): string {
  const [chance, orTie] = [outrightChance(best), best.chanceToWinOrTie ?? 0];
  const aim = "rivals" in goal ? "win" : isPersonalBest ? "beat your best" : `reach ${goal.target}`;
  if (needed.length === 0)
    return orTie > 0
      ? `You can't win, but your chance of a tie is ${percent(orTie)}.`
      : `You can't ${aim}.`;
  if (chance === 0) return `Your best hope is a tie: ${percent(orTie)}.`;
  const tie = orTie - chance >= NOTABLE_TIE ? `, or ${percent(orTie)} to win or tie` : "";
  const target = "rivals" in goal ? totalToWin(goal.rivals, scoring) : goal.target;
  const missing = target === undefined ? 0 : target - scoring.totals(card).total;
  if (missing <= 0) return `Your chance to ${aim} is ${percent(chance)}${tie}.`;
  const need = `You need ${missing} more to ${aim}.`;
  // With turns to come, this turn's result would not be enough by itself.
  const isLastTurn = scoring.openBoxes(card.boxes).length === 1;
  if (!isLastTurn || percent(chance) === "100%" || needed.length > MOST_WAYS)
    return `${need} Your chance is ${percent(chance)}${tie}.`;
  const ways = needed.map((result) => describeResult(result, scoring)).join(" or ");
  return `${need} Only ${ways} will do: ${percent(chance)}${tie}.`;
}

/** A move's chances in a few words: "wins 41%", "wins 41%, 43% with ties", "ties 19%", "succeeds 12%". */
export function describeChances(
  option: Explained<BoxId>,
  show: (chance: number) => string,
): string {
  const { chance = 0, chanceToWin: win, chanceToWinOrTie: orTie = 0 } = option;
  if (win === undefined) return `succeeds ${show(chance)}`;
  if (win === 0) return orTie > 0 ? `ties ${show(orTie)}` : "can't win";
  return orTie - win < NOTABLE_TIE
    ? `wins ${show(win)}`
    : `wins ${show(win)}, ${show(orTie)} with ties`;
}

/** A move's chance of a target, or of a win that is not shared. */
export function outrightChance({ chance = 0, chanceToWin = chance }: Explained<BoxId>): number {
  return chanceToWin;
}

/** The total that wins, once every rival has finished. */
function totalToWin(rivals: readonly CardInput<BoxId>[], scoring: Scoring): number | undefined {
  if (rivals.some(({ boxes }) => scoring.openBoxes(boxes).length > 0)) return undefined;
  return Math.max(...rivals.map((card) => scoring.totals(card).total)) + 1;
}
