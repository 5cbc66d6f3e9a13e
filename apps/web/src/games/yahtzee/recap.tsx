import { turnsSince } from "@rattlecup/client/games/yahtzee";
import type { MatchView } from "@rattlecup/client/match";
import { shortNames } from "@rattlecup/client/text";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { classes } from "../../ui/classes.ts";
import { ShortName } from "../../ui/short-name.tsx";
import styles from "./recap.module.css";

const LINES_IN_ONE_COLUMN = 3;

/** Whether a turn is about to begin after more of the others' turns than one sentence tells of. */
export function isRecapDue({ game, canAct }: MatchView<VariantGame>): boolean {
  return canAct && game.state.dice.length === 0 && turnsSince(game).length > 1;
}

/** What each of the others has just done. It stands where the dice will fall. */
export function Recap({ game }: { game: VariantGame }): ReactNode {
  const turns = turnsSince(game);
  const isCrowded = turns.length > LINES_IN_ONE_COLUMN;
  const labels = shortNames(
    turns.map(({ name }) => name),
    isCrowded ? 6 : 16,
  );
  return (
    <ul
      className={classes(styles.recap, isCrowded && styles.crowded)}
      aria-label="The latest turns"
    >
      {turns.map(({ player, name, words }, index) => (
        <li key={player}>
          <b>
            <ShortName name={name} label={labels[index]} />
          </b>{" "}
          {words}
        </li>
      ))}
    </ul>
  );
}
