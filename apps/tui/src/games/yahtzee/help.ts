import { BOT_LEVEL_WORDS, describeLevel } from "@rattlecup/client/coach";
import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { describeBox, exampleFor, rulesInWords } from "@rattlecup/client/variants";
import { BOT_LEVELS } from "@rattlecup/engine";
import {
  JOKER_RULES,
  type LowerBox,
  standardRulesOf,
  VARIANTS,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import stringWidth from "string-width";
import { clip } from "../../platform/terminal/fit.ts";
import { HELP_SIZE, type HelpLine, type HelpPage } from "../../ui/help.tsx";

const NAME_WIDTH = 24;
const UPPER_TERM = "Ones to Sixes";
/** The rows that come before the lower boxes on the first page. */
const OPENING_ROWS = 7;
/** An example with its gap, without the points: " 2 2 3 3 3 → ". */
const EXAMPLE_WIDTH = 13;

/** What five sixes add up to. */
const MOST_PIPS = 30;

const JOKERS: HelpPage = {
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
};

/** The rules of a card, with an example for each lower box. */
export function rulesPages(variant: Variant): HelpPage[] {
  const { name, bonus, extra } = variant;
  const words = rulesInWords(variant);
  const title = clip(name, NAME_WIDTH);
  const opening: HelpLine[] = [
    words.turn,
    "",
    [UPPER_TERM, "Add up the dice that show that face"],
    ["Upper bonus", bonus ? `${bonus.at} or more in those six boxes: ${bonus.points}` : "None"],
    "",
  ];
  const boxes = boxLines(variant);
  if (rowsIn(boxes) > HELP_SIZE.rows - OPENING_ROWS) {
    const half = rowsIn(boxes) > HELP_SIZE.rows ? Math.ceil(boxes.length / 2) : boxes.length;
    return [
      { title, lines: [...opening, words.extra] },
      pageOf("Lower boxes", [], boxes.slice(0, half)),
      ...(half < boxes.length ? [pageOf("More", [], boxes.slice(half))] : []),
    ];
  }
  const first = pageOf(title, opening, boxes);
  if (standardRulesOf(variant)) return [first, JOKERS];
  return extra ? [first, { title: "Five alike", lines: [words.extra] }] : [first];
}

/** The rules of a card and what the coach does, for `?`. Daily games and rooms have no hints. */
export function helpFor(variant: Variant, hasHints = true): HelpPage[] {
  const pace =
    variant.bonus?.at === VARIANTS.yahtzee.bonus?.at
      ? "Three of each face is the pace for the upper bonus. "
      : "";
  const hints = `A hint shows the best move, why, and what the others cost on average. In the last five turns it plays to win. ${pace}A game with hints is marked in the history. `;
  const coach: HelpPage = {
    title: "Coach",
    get lines() {
      return [
        `${hasHints ? hints : ""}When a game is over, the review tells luck from skill.`,
        "",
        ...BOT_LEVELS.map(
          (level): HelpLine => [BOT_LEVEL_WORDS[level].title, describeLevel(level, variant)],
        ),
        "",
        "Computers get the same dice as anyone.",
      ];
    },
  };
  return [...rulesPages(variant), coach];
}

/** The help for Yahtzee's own card. */
export const YAHTZEE_HELP: readonly HelpPage[] = helpFor(VARIANTS.yahtzee);

interface BoxLine {
  readonly rows: number;
  readonly write: () => HelpLine;
}

function boxLines(variant: Variant): BoxLine[] {
  const nameOf = ({ name }: LowerBox): string => clip(name, NAME_WIDTH);
  const termWidth = Math.max(
    UPPER_TERM.length,
    ...variant.lower.map((box) => stringWidth(nameOf(box))),
  );
  const room = HELP_SIZE.columns - HELP_SIZE.gap - termWidth;
  const most = Math.max(
    ...variant.lower.map(
      ({ points, plus = 0 }) => plus + (typeof points === "number" ? points : MOST_PIPS),
    ),
  );
  const start = room - EXAMPLE_WIDTH - String(most).length;
  return variant.lower.map((box) => {
    const words = describeBox(box);
    const isShort = words.length <= start;
    return {
      rows: isShort ? 1 : Math.ceil(words.length / room) + 1,
      write() {
        const { dice, points } = exampleFor(variant, box.id);
        const lead = isShort ? words.padEnd(start) : `${words}\n${" ".repeat(start)}`;
        return [nameOf(box), `${lead} ${dice.join(" ")} → ${points}`];
      },
    };
  });
}

function rowsIn(boxes: readonly BoxLine[]): number {
  return boxes.reduce((sum, { rows }) => sum + rows, 0);
}

/** An example is found among all rolls, so that waits until the page is read. */
function pageOf(title: string, opening: readonly HelpLine[], boxes: readonly BoxLine[]): HelpPage {
  return {
    title,
    get lines() {
      return [...opening, ...boxes.map(({ write }) => write())];
    },
  };
}
