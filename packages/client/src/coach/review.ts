import type { Advice, Decision, PlayerReview, Review } from "@rattlecup/engine/solver";
import type { BoxId, Variant, VariantGame } from "@rattlecup/engine/yahtzee";
import { descriptorNamed } from "../games/kinds.ts";
import type { GameStore } from "../storage/store.ts";
import type { GameSummary } from "../storage/summary.ts";
import { count } from "../text/words.ts";
import type { Coach } from "./coach.ts";
import { hintLines } from "./hints.ts";
import { roundReview } from "./rounding.ts";
import { soloTarget } from "./solo-target.ts";
import { describeAdvice, percentBetween, tenths } from "./words.ts";

/** The grades of a decision, each with the points lost that it stays under. */
export const GRADES = [
  { name: "Best", under: 0.05 },
  { name: "Good", under: 1 },
  { name: "Slip", under: 3 },
  { name: "Mistake", under: 8 },
  { name: "Blunder", under: Number.POSITIVE_INFINITY },
] as const;

/** The grade of a move that gave up average for a better chance of winning, or of a personal best. */
export const BOLD = {
  name: "Bold",
  summary: "Gave up average for a better chance to win",
} as const;

/** The name of one of {@link GRADES}, or of {@link BOLD}. */
export type Grade = (typeof GRADES)[number]["name"] | typeof BOLD.name;

/** The orders in which a review lists decisions, with their names. */
export const ORDERS = { cost: "Costliest first", played: "As played" } as const;

/** One of {@link ORDERS}. */
export type Order = keyof typeof ORDERS;

/** What the three parts of a score mean. */
export const REVIEW_TERMS = {
  par: { title: "Par", summary: "What perfect play averages" },
  luck: { title: "Luck", summary: "What the dice gave or took" },
  lost: { title: "Points lost", summary: "What the choices cost" },
} as const;

/** How good a decision was. */
export function gradeOf({ lost, forGoal }: Pick<Decision<BoxId>, "lost" | "forGoal">): Grade {
  if (forGoal) return BOLD.name;
  return GRADES.find(({ under }) => lost < under)?.name ?? "Blunder";
}

/** Every decision in an order. By cost, bold moves come after the mistakes, and ties are as played. */
export function decisionsIn(
  order: Order,
  { decisions }: PlayerReview<BoxId>,
): readonly Decision<BoxId>[] {
  const cost = ({ lost, forGoal }: Decision<BoxId>): number =>
    forGoal ? Math.min(lost, GRADES[0].under) : lost;
  return order === "played" ? decisions : decisions.toSorted((a, b) => cost(b) - cost(a));
}

/** How many decisions got each grade, best first. */
export function gradeCounts({ decisions }: PlayerReview<BoxId>): { grade: Grade; count: number }[] {
  const grades = decisions.map(gradeOf);
  return [...GRADES, ...(grades.includes(BOLD.name) ? [BOLD] : [])].map(({ name }) => ({
    grade: name,
    count: grades.filter((grade) => grade === name).length,
  }));
}

/** A decision's parts in words: "Turn 3, roll 2", "Keep 6 6" and, if there was one, a better move. */
export function describeDecision(
  decision: Decision<BoxId>,
  variant: Variant,
): {
  when: string;
  played: string;
  better?: string;
} {
  const { round, rollsLeft, chosen, best } = decision;
  return {
    when: `Turn ${round}, roll ${variant.rolls - rollsLeft}`,
    played: describeAdvice(chosen, variant),
    better: isFault(decision) ? describeAdvice(best, variant) : undefined,
  };
}

/** Whether another move would have been better. */
export function isFault(decision: Decision<BoxId>): boolean {
  return !["Best", BOLD.name].includes(gradeOf(decision));
}

/** The reasons for the move that was played and, if it was another, for the one with the best average. */
export async function explainDecision(
  coach: Coach,
  decision: Decision<BoxId>,
  variant: Variant,
): Promise<{ played: string; best?: string }> {
  const { dice, rollsLeft, card, chosen, best } = decision;
  const position = { dice, rollsLeft, ...card };
  const lines = hintLines(await coach.explain(position, variant), { position, variant });
  const reasonFor = (advice: Advice<BoxId>): string =>
    lines.find(({ move }) => move === describeAdvice(advice, variant))?.reason ?? "";
  if (gradeOf(decision) === "Best") return { played: reasonFor(chosen) };
  return { played: describeBoldness(decision) ?? reasonFor(chosen), best: reasonFor(best) };
}

/** What a bold move gained. */
export function describeBoldness({ forGoal, rivals }: Decision<BoxId>): string | undefined {
  if (!forGoal) return undefined;
  const show = percentBetween(forGoal.otherwise, forGoal.chance);
  const change = `from ${show(forGoal.otherwise)} to ${show(forGoal.chance)}`;
  return `It raised the chance of ${rivals.length > 0 ? "winning" : "a personal best"} ${change}.`;
}

/** Answers "was it me or the dice?" in a sentence. */
export function describeReview(review: PlayerReview<BoxId>): string {
  const { computerTurns, decisions } = review;
  if (!computerTurns) return describeLuck(review);
  if (decisions.length === 0) return "A stand-in played every turn, so there is nothing to review.";
  return `${describeLuck(review)} A stand-in played ${count(computerTurns, "turn")}, counted as luck.`;
}

function describeLuck({ luck, lost }: PlayerReview<BoxId>): string {
  const dice = `The dice ${luck < 0 ? "took" : "gave"} ${tenths(Math.abs(luck))} points`;
  if (lost < GRADES[0].under) return `${dice}, and the play was perfect.`;
  return `${dice}, ${luck < 0 ? "and" : "but"} the choices cost ${tenths(lost)}.`;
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
