import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import { type Goal, LAST_TURNS } from "@rattlecup/engine/solver";
import type { BoxId, VariantGame } from "@rattlecup/engine/yahtzee";
import { scoringOf } from "@rattlecup/engine/yahtzee";
import type { Match } from "../match/match.ts";
import type { GameReader } from "../storage/store.ts";
import type { Coach } from "./coach.ts";
import { type Hint, type HintContext, hintOf } from "./hints.ts";
import { soloTarget } from "./solo-target.ts";

/** The dice that a hint is about. On a score pad they are not in the game's state. */
export interface Roll {
  readonly dice: readonly number[];
  readonly rollsLeft: number;
}

/** A personal best is out of reach with less than this chance. */
const WITHIN_REACH = 0.01;

/**
 * The hint for the player whose turn it is. In the last turns it plays to win, or alone for a
 * personal best. The game is marked as played with hints only if the hint arrives while it is wanted.
 */
export async function askForHint(
  { coach, store }: { readonly coach: Coach; readonly store: GameReader },
  match: Pick<Match<VariantGame> | Match<VariantPadGame>, "getView" | "noteHint">,
  { dice, rollsLeft }: Roll,
  signal?: AbortSignal,
): Promise<Hint> {
  const { game } = match.getView();
  const { cards, player, variant } = game.state;
  const position = { dice, rollsLeft, ...cards[player] };
  const isLate = scoringOf(variant).openBoxes(position.boxes ?? {}).length <= LAST_TURNS;
  const rivals = cards.toSpliced(player, 1);
  const target = isLate ? await soloTarget(store, game) : undefined;

  const context = { position, variant };
  const goal =
    isLate && rivals.length > 0 ? { rivals } : target === undefined ? undefined : { target };
  let hint = await hintFor(coach, context, goal, { isPersonalBest: true });
  if (target !== undefined && !isWorthPlayingFor(hint)) hint = await hintFor(coach, context);
  if (!signal?.aborted) match.noteHint();
  return hint;
}

/** The hint for any position, for the highest average or for a goal. */
export async function hintFor(
  coach: Coach,
  context: HintContext,
  goal?: Goal<BoxId>,
  { isPersonalBest = false } = {},
): Promise<Hint> {
  const { position, variant } = context;
  const options = await coach.explain(position, variant, goal);
  const facts = goal && {
    goal,
    isPersonalBest,
    needed: await coach.resultsNeeded(position, variant, goal),
  };
  return hintOf(options, context, facts);
}

/** Whether a personal best is within reach, and not yet certain whatever is played. */
function isWorthPlayingFor({ best, isForGoal }: Hint): boolean {
  const { chance = 0 } = best.advice;
  return chance >= WITHIN_REACH && (chance < 1 || isForGoal);
}
