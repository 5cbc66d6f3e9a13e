import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { BOX_HELP, JOKER_RULE_WORDS, LOWER_ROLLS } from "@rattlecup/client/games/yahtzee";
import {
  CATEGORY_NAMES,
  JOKER_RULES,
  LOWER_CATEGORIES,
  score,
  UPPER_BONUS,
  UPPER_BONUS_TARGET,
} from "@rattlecup/engine/yahtzee";
import type { HelpLine, HelpPage } from "../../ui/help.tsx";

const lowerBoxes = LOWER_CATEGORIES.map((category): HelpLine => {
  const dice = LOWER_ROLLS[category];
  const example = `${dice.join(" ")} → ${score(dice, category)}`;
  return [CATEGORY_NAMES[category], `${BOX_HELP[category].padEnd(38)} ${example}`];
});

const RULES: readonly HelpPage[] = [
  {
    title: "Yahtzee",
    lines: [
      "Roll five dice up to three times, holding any that you like in between. Then fill one open box, with 0 if need be. After thirteen turns the highest total wins.",
      "",
      ["Ones to Sixes", "Add up the dice that show that face"],
      ["Upper bonus", `${UPPER_BONUS_TARGET} or more in those six boxes: ${UPPER_BONUS}`],
      "",
      ...lowerBoxes,
    ],
  },
  {
    title: "Jokers",
    lines: [
      "Five alike when your Yahtzee box is already filled is an extra Yahtzee. What it earns depends on the rules that you chose:",
      "",
      ...JOKER_RULES.map((rule): HelpLine => {
        const { title, summary } = JOKER_RULE_WORDS[rule];
        return [title, summary];
      }),
      "",
      "There is no bonus if your Yahtzee box holds 0.",
      "",
      "Once the upper box of its own face is filled, an extra Yahtzee is a joker: it scores in full as a full house or either straight. By the official rules it must then go in a lower box, or if none is open, in an upper box for 0.",
    ],
  },
];

function coachPage(opening: string): HelpPage {
  return {
    title: "Coach",
    lines: [
      `${opening}When a game is over, the review tells luck from skill.`,
      "",
      ...Object.values(BOT_LEVEL_WORDS).map(({ title, summary }): HelpLine => [title, summary]),
      "",
      "Computers get the same dice as anyone.",
    ],
  };
}

/** The rules of Yahtzee, for `?`. */
export const YAHTZEE_HELP: readonly HelpPage[] = [
  ...RULES,
  coachPage(
    "A hint shows the best move, why, and what the others cost on average. In the last five turns it plays to win. Three of each face is the pace for the upper bonus. A game with hints is marked in the history. ",
  ),
];

/** The same for the daily game and for games by link. */
export const HELP_WITHOUT_HINTS: readonly HelpPage[] = [...RULES, coachPage("")];
