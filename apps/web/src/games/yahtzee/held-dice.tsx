import { POSITIONS } from "@rattlecup/client/games/yahtzee";
import type { BoxId, YahtzeeState } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Die } from "../../ui/die.tsx";
import styles from "./held-dice.module.css";

interface HeldDiceProps {
  readonly state: Pick<YahtzeeState<BoxId>, "dice" | "kept" | "round" | "player" | "rollsLeft">;
  readonly held: readonly number[];
  readonly isJustRolled: boolean;
  readonly canHold: boolean;
  readonly onToggle: (position: number) => void;
}

/** The five dice. A tap holds one, which lifts it, rings it and says so. */
export function HeldDice({
  state,
  held,
  isJustRolled,
  canHold,
  onToggle,
}: HeldDiceProps): ReactNode {
  const { dice, kept, round, player, rollsLeft } = state;
  return POSITIONS.map((position) => {
    const isHeld = held.includes(position) && rollsLeft > 0;
    return (
      <button
        key={position}
        type="button"
        className={styles.slot}
        aria-label={`Die ${position + 1}: ${dice[position] ?? "blank"}`}
        aria-pressed={isHeld}
        aria-disabled={!canHold}
        onClick={() => onToggle(position)}
      >
        <Die
          key={`${round} ${player} ${rollsLeft}`}
          face={dice[position]}
          isMarked={isHeld}
          tumbles={isJustRolled && !kept.includes(position)}
        />
      </button>
    );
  });
}
