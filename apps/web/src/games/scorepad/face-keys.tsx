import { FACES } from "@rattlecup/client/games/scorepad";
import { POSITIONS } from "@rattlecup/client/games/yahtzee";
import type { ReactNode } from "react";
import { Die } from "../../ui/die.tsx";
import { Icon } from "../../ui/icon.tsx";
import styles from "./scorepad.module.css";

/** A key for each face, to enter what was rolled. */
export function FaceKeys({
  isFull,
  onEnter,
}: {
  isFull: boolean;
  onEnter: (face: number) => void;
}): ReactNode {
  return FACES.map((face) => (
    <button
      key={face}
      type="button"
      className={styles.key}
      aria-label={`Enter a ${face}`}
      aria-disabled={isFull}
      onClick={() => onEnter(face)}
    >
      <Die face={face} />
    </button>
  ));
}

/** The dice entered so far. A tap takes the last one back. */
export function EnteredDice({
  dice,
  onErase,
}: {
  dice: readonly number[];
  onErase: () => void;
}): ReactNode {
  const label = dice.length > 0 ? `Entered ${dice.join(", ")}. Erase the last` : "No dice entered";
  return (
    <button
      type="button"
      className={styles.entered}
      aria-label={label}
      aria-disabled={dice.length === 0}
      onClick={onErase}
    >
      {POSITIONS.map((position) => (
        <Die key={position} face={dice[position]} />
      ))}
      <Icon name="back" />
    </button>
  );
}
