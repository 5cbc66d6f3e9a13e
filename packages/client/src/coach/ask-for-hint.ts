import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import { LAST_TURNS } from "@rattlecup/engine/solver";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { scoringOf } from "@rattlecup/engine/yahtzee";
import type { Match } from "../match/match.ts";
import type { GameReader } from "../storage/store.ts";
import type { Coach } from "./coach.ts";
import { type Hint, hintOf } from "./hints.ts";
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

  const aim =
    isLate && rivals.length > 0 ? { rivals } : target === undefined ? undefined : { target };
  const options = await coach.explain(position, variant, aim);
  const chance = options[0]?.chance ?? 0;
  const hint =
    target !== undefined && (chance < WITHIN_REACH || chance === 1)
      ? hintOf(await coach.explain(position, variant), { position, variant })
      : hintOf(options, { position, variant, goal: aim });
  if (!signal?.aborted) match.noteHint();
  return hint;
}
