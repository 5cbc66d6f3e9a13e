import { POSITIONS } from "@rattlecup/client/games/yahtzee";
import { DICE_COUNT } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useId, useState } from "react";
import { useKeys } from "../../play/use-keys.ts";
import { announce } from "../../ui/announce.ts";
import { Die } from "../../ui/die.tsx";
import styles from "./dice-editor.module.css";

const FACES = [1, 2, 3, 4, 5, 6];

interface DiceEditorProps {
  /** An address may give too few or too many. */
  readonly dice: readonly number[];
  readonly onChange: (dice: number[]) => void;
}

/** Five dice and a keypad. A face sets the chosen die and moves on, so a roll takes five taps. */
export function DiceEditor({ dice, onChange }: DiceEditorProps): ReactNode {
  const group = useId();
  const [chosen, setChosen] = useState(dice.length < DICE_COUNT ? dice.length : 0);
  const enter = (face: number): void => {
    onChange(dice.slice(0, DICE_COUNT).toSpliced(chosen, 1, face));
    setChosen((chosen + 1) % DICE_COUNT);
    announce(`Die ${chosen + 1} is now ${face}.`);
  };
  useKeys(Object.fromEntries(FACES.map((face) => [face, () => enter(face)])));

  return (
    <>
      <fieldset className={styles.dice}>
        <legend className="unseen">The die to change</legend>
        {POSITIONS.map((position) => (
          <label key={position}>
            <input
              type="radio"
              name={group}
              aria-label={`Die ${position + 1}: ${dice[position] ?? "missing"}`}
              checked={position === chosen}
              disabled={position > dice.length}
              onChange={() => setChosen(position)}
              // The page's shortcuts don't work inside a field, so this field handles the digits
              // itself.
              onKeyDown={({ key, ctrlKey, metaKey, altKey }) => {
                if (FACES.includes(Number(key)) && !(ctrlKey || metaKey || altKey))
                  enter(Number(key));
              }}
            />
            <Die face={dice[position]} isMarked={position === chosen} />
          </label>
        ))}
      </fieldset>
      <fieldset className={styles.keypad}>
        <legend className="unseen">Its face</legend>
        {FACES.map((face) => (
          <button key={face} type="button" onClick={() => enter(face)}>
            {face}
          </button>
        ))}
      </fieldset>
    </>
  );
}
