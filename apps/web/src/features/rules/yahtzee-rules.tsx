import { BOX_HELP, JOKER_RULE_WORDS, LOWER_ROLLS } from "@rattlecup/client/games/yahtzee";
import {
  type BoxId,
  boxOptions,
  CATEGORY_NAMES,
  JOKER_RULES,
  LOWER_CATEGORIES,
  score,
  UPPER_BONUS,
  UPPER_BONUS_TARGET,
  YAHTZEE_BONUS,
} from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { ButtonLink } from "../../ui/button.tsx";
import { Paper } from "../../ui/paper.tsx";
import { Example, Examples } from "./example.tsx";
import styles from "./rules.module.css";

const FIVE_FOURS = LOWER_ROLLS.yahtzee;
const joker = boxOptions({ yahtzee: score(FIVE_FOURS, "yahtzee"), fours: 12 }, FIVE_FOURS).find(
  ({ category }) => category === "largeStraight",
);

function boxExample(category: BoxId, dice: readonly number[]): ReactNode {
  return (
    <Example
      key={category}
      title={CATEGORY_NAMES[category]}
      note={BOX_HELP[category]}
      dice={dice}
      points={score(dice, category)}
    />
  );
}

/** The rules of Yahtzee. The engine scores every example. */
export function YahtzeeRules(): ReactNode {
  return (
    <Paper id="yahtzee">
      <h2>Yahtzee</h2>
      <p>
        You have five dice and a card of thirteen boxes. On your turn, roll up to three times,
        holding any dice you like between rolls; you may let a held die go again. Then fill one open
        box, with a 0 if the dice don't suit it. When every card is full, the highest total wins,
        and equal totals share the win.
      </p>
      <h3>The upper boxes</h3>
      <p>
        Ones to Sixes each count one face. Reach {UPPER_BONUS_TARGET} across the six, which is three
        of each face, for a bonus of {UPPER_BONUS}.
      </p>
      <Examples>
        {boxExample("twos", [2, 2, 5, 5, 5])}
        {boxExample("fives", [2, 2, 5, 5, 5])}
      </Examples>
      <h3>The lower boxes</h3>
      <Examples>
        {LOWER_CATEGORIES.map((category) => boxExample(category, LOWER_ROLLS[category]))}
      </Examples>
      <h3>Extra Yahtzees and jokers</h3>
      <p>
        Five alike after your Yahtzee box is filled is an extra Yahtzee. It earns {YAHTZEE_BONUS}{" "}
        more, unless that box holds 0, and it still has to fill a box. By the official rules that is
        the upper box of its own face. If that one is filled, the roll is a joker: it takes any open
        lower box, and counts as a full house or a straight. With no lower box open, an upper box
        takes a 0.
      </p>
      {joker && (
        <Examples>
          <Example
            title="A joker in Large Straight"
            note={`With Yahtzee scored and Fours filled: ${joker.points} + ${joker.bonus}`}
            dice={FIVE_FOURS}
            points={joker.points + joker.bonus}
          />
        </Examples>
      )}
      <p>You choose among three rules when you start a game:</p>
      <ul className={styles.bullets}>
        {JOKER_RULES.map((rules) => (
          <li key={rules}>
            <b>{JOKER_RULE_WORDS[rules].title}.</b> {JOKER_RULE_WORDS[rules].summary}
          </li>
        ))}
      </ul>
      <ButtonLink variant="primary" href="/yahtzee">
        Play Yahtzee
      </ButtonLink>
    </Paper>
  );
}
