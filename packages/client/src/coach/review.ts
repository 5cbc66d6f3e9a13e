import type { Advice, Decision, PlayerReview, Review } from "@rattlecup/engine/solver";
import type { BoxId, Variant, VariantGame } from "@rattlecup/engine/yahtzee";
import { descriptorNamed } from "../games/kinds.ts";
import type { GameStore } from "../storage/store.ts";
import type { GameSummary } from "../storage/summary.ts";
import { count } from "../text/words.ts";
import type { Coach } from "./coach.ts";
import { BOLD, GRADES, gradeOf, isFault, rightMove } from "./grades.ts";
import { hintLines } from "./hints.ts";
import { roundReview } from "./rounding.ts";
import { soloTarget } from "./solo-target.ts";
import { describeAdvice, percentBetween, tenths } from "./words.ts";

/** What the three parts of a score mean. */
export const REVIEW_TERMS = {
  par: { title: "Par", summary: "What perfect play averages" },
  luck: { title: "Luck", summary: "What the dice gave or took" },
  lost: { title: "Points lost", summary: "What the choices cost" },
} as const;

/** A decision's parts in words: "Round 3, roll 2", "Keep 6 6" and, if there was one, a better move. */
export function describeDecision(
  decision: Decision<BoxId>,
  variant: Variant,
): {
  when: string;
  played: string;
  better?: string;
} {
  const { round, rollsLeft, chosen } = decision;
  return {
    when: `Round ${round}, roll ${variant.rolls - rollsLeft}`,
    played: describeAdvice(chosen, variant),
    better: isFault(decision) ? describeAdvice(rightMove(decision), variant) : undefined,
  };
}

/** The move that a decision is shown beside: the right one or, for a bold move, the one with the best average. */
export function otherMove(decision: Decision<BoxId>): Advice<BoxId> | undefined {
  if (isFault(decision)) return rightMove(decision);
  return gradeOf(decision) === "Best" ? undefined : decision.best;
}

/** The reasons for the move that was played and for {@link otherMove}, as the hint would have given them. */
export async function explainDecision(
  coach: Coach,
  decision: Decision<BoxId>,
  variant: Variant,
): Promise<{ played: string; best?: string }> {
  const { dice, rollsLeft, card, rivals, chosen, toWin, forGoal } = decision;
  const position = { dice, rollsLeft, ...card };
  const goal = rivals.length > 0 && (toWin || forGoal) ? { rivals } : undefined;
  const lines = hintLines(await coach.explain(position, variant, goal), { position, variant });
  const reasonFor = (advice: Advice<BoxId>): string => {
    const line = lines.find(({ move }) => move === describeAdvice(advice, variant));
    return line?.advice.isAtStake
      ? `It ${line.verdict}. ${line.reason}`.trim()
      : (line?.reason ?? "");
  };
  const other = otherMove(decision);
  const boldness = lines[0]?.advice.isAtStake ? undefined : describeBoldness(decision);
  return { played: boldness ?? reasonFor(chosen), best: other && reasonFor(other) };
}

/** What a bold move gained. */
export function describeBoldness(decision: Decision<BoxId>): string | undefined {
  const { forGoal, rivals } = decision;
  if (!forGoal || gradeOf(decision) !== BOLD.name) return undefined;
  const show = percentBetween(forGoal.otherwise, forGoal.chance);
  const change = `from ${show(forGoal.otherwise)} to ${show(forGoal.chance)}`;
  if (rivals.length === 0) return `It raised the chance of a personal best ${change}.`;
  return `It raised the chance of winning ${change}, with a tie as a share.`;
}

/** Answers "was it me or the dice?" in a sentence. */
export function describeReview(review: PlayerReview<BoxId>): string {
  const { computerTurns, decisions } = review;
  if (!computerTurns) return describeLuck(review);
  if (decisions.length === 0) return "A stand-in played every turn, so there is nothing to review.";
  return `${describeLuck(review)} A stand-in played ${count(computerTurns, "turn")}, counted as luck.`;
}

function describeLuck({ luck, lost, decisions }: PlayerReview<BoxId>): string {
  const dice = `The dice ${luck < 0 ? "took" : "gave"} ${tenths(Math.abs(luck))} points`;
  if (lost >= GRADES[0].under)
    return `${dice}, ${luck < 0 ? "and" : "but"} the choices cost ${tenths(lost)}.`;
  const faults = decisions.filter(isFault).length;
  if (faults === 0) return `${dice}, and the play was perfect.`;
  return `${dice}, and the play was perfect for the average, but ${count(faults, "move")} gave up some chance of winning.`;
}

/** A summary with each player's points lost filled in. */
export function withPointsLost(summary: GameSummary, review: Review<BoxId>): GameSummary {
  const players = summary.players.map((one) => ({
    ...one,
    lost: review.players[one.player]?.lost,
  }));
  return { ...summary, players };
}

/** Whether a game can be reviewed, and its summary lacks the points lost. */
export function awaitsReview({ kind, isOver, isGivenUp, players }: GameSummary): boolean {
  const hasReview = descriptorNamed(kind)?.hasReview ?? false;
  return hasReview && isOver && !isGivenUp && players.some(({ lost }) => lost === undefined);
}

/**
 * Reviews a finished game for a screen, and notes the points lost in its summary if the store has the game.
 * Call it once the game's last move is stored. A store that fails does not spoil the review.
 */
export async function reviewAndRecord(
  coach: Coach,
  store: GameStore,
  game: VariantGame,
): Promise<Review<BoxId>> {
  const review = await coach.review(game, { target: await soloTarget(store, game) });
  const record = async (): Promise<void> => {
    const { summaries } = await store.list();
    const summary = summaries.find(({ id }) => id === game.header.meta.id);
    if (summary && awaitsReview(summary))
      await store.saveSummaries([withPointsLost(summary, review)]);
  };
  await record().catch(() => undefined);
  return roundReview(review);
}
