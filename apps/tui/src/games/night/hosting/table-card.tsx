import {
  describeMarks,
  describeWin,
  nameOf,
  scoresAt,
  tableTitle,
  teamName,
} from "@rattlecup/client/games/night";
import {
  countOf,
  MARKS,
  type NightState,
  type NightTable,
  TEAMS,
  type Team,
  teamOf,
} from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { BigText } from "../../../ui/big-text.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { pairOf, SIGNS } from "../labels.ts";
import type { Question } from "./questions.ts";

/** The rows that a {@link TableCard} takes. */
export const CARD_ROWS = 5;

const RESULT_WIDTH = 10;
const KEY_WIDTH = 4;

const QUESTIONS: Readonly<Record<Question["about"], string>> = {
  buncos: "Who rolled the Bunco?",
  miniBuncos: "Who rolled the mini Bunco?",
  unmarking: "Whose marks come off?",
  score: "Type each score, then Enter.",
  "roll-off": "Level: roll off, one turn each. Who won?",
};

interface TableCardProps {
  readonly state: NightState;
  readonly number: number;
  readonly table: NightTable;
  /** Whether the keys are for this table. */
  readonly isChosen: boolean;
  readonly question?: Question;
  readonly width: number;
}

/** One table: its number in big type, its two teams, and its result so far. */
export function TableCard(props: TableCardProps): ReactElement {
  const { number, table, isChosen, question } = props;
  const numeralWidth = number < 10 ? 5 : 9;
  const width = props.width - numeralWidth - 4;
  const between = table.rollOff ? "in a roll-off against" : "against";
  const title = number === 1 ? tableTitle(number) : "";
  return (
    <Paper
      width={props.width}
      flexDirection="row"
      alignItems="center"
      isMarked={isChosen}
      aria-label={describe(props)}
    >
      <Text {...STYLE.heading}>{`${isChosen ? "▸" : " "} `}</Text>
      <Box width={numeralWidth} flexShrink={0}>
        <BigText
          text={String(number)}
          {...(table.winner === undefined ? STYLE.pen : STYLE.pencil)}
        />
      </Box>
      <Box flexDirection="column">
        <TeamLine {...props} team={0} width={width} />
        {question ? (
          <Text {...STYLE.ink} italic>
            {" ".repeat(isAboutPeople(question) ? 0 : KEY_WIDTH) + QUESTIONS[question.about]}
          </Text>
        ) : (
          <Text {...(isChosen ? STYLE.ink : STYLE.pencil)}>
            {fit(" ".repeat(KEY_WIDTH) + between, width - 11) + title}
          </Text>
        )}
        <TeamLine {...props} team={1} width={width} />
      </Box>
    </Paper>
  );
}

function TeamLine(props: TableCardProps & { team: Team }): ReactElement {
  const { state, table, isChosen, question, team, width } = props;
  const asksWho = isAboutPeople(question);
  const partners = teamOf(table.seats, team).map((sitter, index) => ({
    before: asksWho ? `[${2 * team + index + 1}] ` : "",
    name: nameOf(state, sitter),
    after: sitter === null ? "" : markSymbols(table, sitter),
  }));
  if (asksWho) return <Text {...STYLE.heading}>{pairOf(partners, width - 1, "   ")}</Text>;

  const isTyping = question?.about === "score";
  const hasWon = table.winner === team && !question;
  const hasLost = table.winner !== undefined && table.winner !== team && !question;
  const score = (question && "scores" in question ? question.scores : scoresAt(table))[team];
  const result = isTyping
    ? `[${fit(score + (question.team === team ? "▏" : " "), 4, "right")}]`
    : `${hasWon ? "✓ won" : ""}${score && fit(score, 4, "right")}`;
  const room = width - KEY_WIDTH - (result ? RESULT_WIDTH : 0) - 1;
  return (
    <Text {...(hasLost ? STYLE.ink : STYLE.heading)}>
      <Text {...STYLE.pen}>{fit(isChosen && !isTyping ? `[${team + 1}]` : "", KEY_WIDTH)}</Text>
      {fit(pairOf(partners, room), room)}
      <Text {...(hasWon && STYLE.pen)}>{result && fit(result, RESULT_WIDTH, "right")}</Text>
    </Text>
  );
}

function isAboutPeople(question: Question | undefined): boolean {
  return question !== undefined && !("scores" in question);
}

function markSymbols(table: NightTable, player: number): string {
  const signs = MARKS.map((mark) => {
    const times = countOf(table, mark, player);
    return times === 0 ? "" : ` ${SIGNS[mark]}${times > 1 ? times : ""}`;
  });
  return signs.join("");
}

/** For a screen reader: the table on one line and, if it is chosen, what to press on another. */
function describe({ state, number, table, isChosen, question }: TableCardProps): string {
  const teams = TEAMS.map((team) => teamName(state, table.seats, team));
  const marks = describeMarks(state, table);
  const line = `${tableTitle(number)}: ${teams.join(" against ")}. ${describeWin(state, table)} ${marks}`;
  if (!isChosen) return line;
  if (question?.about === "score") {
    return `${line}\nThe score of ${teams[question.team]}: ${question.scores[question.team]}`;
  }
  const people = TEAMS.flatMap((team) =>
    teamOf(table.seats, team).map((one) => nameOf(state, one)),
  );
  const answers = (isAboutPeople(question) ? people : teams).map((one, at) => `${at + 1} ${one}`);
  const asked = question ? QUESTIONS[question.about] : `${tableTitle(number)}, who won?`;
  return `${line}\n${asked} ${answers.join(", ")}.`;
}
