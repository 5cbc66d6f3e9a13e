import {
  BOLD,
  decisionsIn,
  describeDecision,
  describeReview,
  GRADES,
  gradeCounts,
  gradeOf,
  ORDERS,
  type Order,
  REVIEW_TERMS,
  signed,
  tenths,
} from "@rattlecup/client/coach";
import type { Answer } from "@rattlecup/client/react";
import type { Decision, Review } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import { DICE_COUNT, type VariantGame } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { clip, fit } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { useSlowNote } from "../../../play/coach/use-slow-note.ts";
import { leftAndRight } from "../../../ui/bindings.ts";
import { DIE_SIZES, type DieSize, diceWidth, largestDice } from "../../../ui/dice.tsx";
import { Frame } from "../../../ui/frame.tsx";
import type { HelpLine, HelpPage } from "../../../ui/help.tsx";
import { List, type ListRow, useListCursor } from "../../../ui/list.tsx";
import { useViewport } from "../../../ui/viewport.ts";
import { DecisionDice } from "./decision-dice.tsx";
import { DecisionPage } from "./decision-page.tsx";
import { OutlookChart } from "./outlook-chart.tsx";
import { WinChart } from "./win-chart.tsx";

/** The least that the chart and the list keep when the dice grow. */
const LEAST = { chartColumns: 40, otherRows: 24 };
/** From this many columns on, each row also gives the better move. */
const WIDE_ROW = 118;

const REVIEW_HELP: HelpPage = {
  title: "Review",
  lines: [
    "A score is par, plus luck, less the points lost.",
    "",
    ...Object.values(REVIEW_TERMS).map(({ title, summary }): HelpLine => [title, summary]),
    "",
    ...GRADES.map(({ name, under }): HelpLine => {
      return [name, Number.isFinite(under) ? `Costs less than ${under}` : "Costs more than that"];
    }),
    [BOLD.name, BOLD.summary],
  ],
};

interface ReviewScreenProps {
  readonly game: VariantGame;
  readonly review: Answer<Review<BoxId>>;
  /** Whose play to show first. */
  readonly first: number;
  readonly onBack: () => void;
}

/** Was it me or the dice? Each player's decisions, by cost or as played. */
export function ReviewScreen({ game, review, first, onBack }: ReviewScreenProps): ReactElement {
  const { variant } = game.state;
  const players = review.value?.players ?? [];
  const [seat, setSeat] = useState(first);
  const player = players[seat];
  const [order, setOrder] = useState<Order>("cost");
  const [page, setPage] = useState<"list" | "why" | "chances">("list");
  const decisions = player ? decisionsIn(order, player) : [];
  const cursor = useListCursor(decisions.length);
  const decision = decisions[cursor.index];
  const turn = (by: number): void => {
    setSeat((seat + by + players.length) % players.length);
    cursor.moveTo(0);
  };
  const reorder = (): void => {
    setOrder(order === "cost" ? "played" : "cost");
    cursor.moveTo(0);
  };
  const toggle = (other: typeof page) => (): void => setPage(page === other ? "list" : other);
  const grades = player && gradeCounts(player).map(({ grade, count }) => `${grade} ${count}`);
  const slowNote = useSlowNote(!review.value && !review.problem);
  const viewport = useViewport();
  const chartWidth = (size: DieSize): number => viewport.columns - diceWidth(size, DICE_COUNT) - 4;
  const size = largestDice(
    (size) =>
      chartWidth(size) >= LEAST.chartColumns &&
      viewport.rows >= DIE_SIZES[size].rows + LEAST.otherRows,
  );
  const { rows } = DIE_SIZES[size];

  return (
    <Frame
      title="Review"
      fillsWindow
      corner={page === "chances" ? "Chance of winning" : ORDERS[order]}
      notice={review.problem}
      status={grades?.join(" · ") ?? slowNote ?? "The coach is going through the game…"}
      help={[REVIEW_HELP]}
      keys={[
        ...(page === "chances" ? [] : cursor.keys),
        page !== "chances" && {
          keys: ["enter"],
          label: page === "why" ? "list" : "why",
          help: "the reasons, and the card as it stood",
          run: toggle("why"),
        },
        page !== "chances" && {
          keys: ["o"],
          label: "order",
          help: "by cost, or as played",
          run: reorder,
        },
        page !== "chances" && players.length > 1 && leftAndRight("player", turn),
        players.length > 1 && {
          keys: ["c"],
          label: page === "chances" ? "list" : "chances",
          help: "everyone's chance of winning",
          run: toggle("chances"),
        },
        { keys: ["escape"], label: "back", run: page === "list" ? onBack : toggle("list") },
        { keys: ["r"], run: onBack },
      ]}
    >
      {page === "chances" && <WinChart game={game} />}
      {page === "why" && player && decision && (
        <DecisionPage
          decision={decision}
          name={player.name}
          variant={variant}
          place={`${cursor.index + 1} of ${decisions.length}`}
        />
      )}
      {page === "list" && player && decision && (
        <Box flexDirection="column" paddingX={1}>
          <Text {...STYLE.strong}>
            {` ${clip(player.name, 20)} scored ${player.score}: par ${tenths(player.par)}, `}
            {`luck ${signed(player.luck)}, points lost ${tenths(player.lost)}`}
          </Text>
          <Text {...STYLE.quiet}> {describeReview(player)}</Text>
          <Box marginTop={1} gap={2} flexShrink={0}>
            <DecisionDice decision={decision} variant={variant} size={size} />
            <OutlookChart
              review={player}
              round={decision.round}
              width={chartWidth(size)}
              rows={rows}
            />
          </Box>
          <List
            rows={decisions.map((decision) =>
              rowOf(decision, variant, viewport.columns >= WIDE_ROW),
            )}
            cursor={cursor}
            width={viewport.columns - 2}
            labelWidth={16}
            height={viewport.rows - rows - 7}
          />
        </Box>
      )}
    </Frame>
  );
}

function rowOf(decision: Decision<BoxId>, variant: Variant, isWide: boolean): ListRow {
  const { when, played, better } = describeDecision(decision, variant);
  const cost = decision.lost > 0 ? signed(-decision.lost) : "";
  const advice = isWide && better ? `   Better: ${better}` : "";
  return {
    label: when,
    detail: `${fit(played, 37)} ${fit(gradeOf(decision), 8)}${fit(cost, 7, "right")}${advice}`,
  };
}
