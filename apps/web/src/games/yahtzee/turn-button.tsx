import { rollsLeftIn } from "@rattlecup/client/games/yahtzee";
import type { MatchView } from "@rattlecup/client/match";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { MainButton } from "../../play/main-button.tsx";
import styles from "./turn-button.module.css";
import type { Turn } from "./use-turn.ts";

/** Scores the selected box. While there is none, it rolls. */
export function TurnButton({
  view,
  turn,
}: {
  view: MatchView<VariantGame>;
  turn: Turn;
}): ReactNode {
  const { rollsLeft, options, player, variant } = view.game.state;
  if (view.canSkip) {
    return (
      <MainButton isQuiet onPress={turn.roll}>
        Skip ahead
      </MainButton>
    );
  }
  if (!view.canAct) return <MainButton>Waiting…</MainButton>;
  if (view.isLate) return <MainButton>On its way…</MainButton>;
  const option = options.find(({ category }) => category === turn.selected);
  if (option) {
    return (
      <MainButton onPress={() => turn.pick(option.category, player, true)}>
        Score {option.points}
      </MainButton>
    );
  }
  if (rollsLeft > 0) {
    return (
      <MainButton onPress={turn.roll}>
        Roll
        <span className={styles.rolls} role="img" aria-label={`${rollsLeft} left`}>
          {rollsLeftIn(variant)
            .toReversed()
            .map((roll) => (
              <i key={roll} className={roll < rollsLeft ? styles.left : undefined} />
            ))}
        </span>
      </MainButton>
    );
  }
  return <MainButton>Pick a box</MainButton>;
}
