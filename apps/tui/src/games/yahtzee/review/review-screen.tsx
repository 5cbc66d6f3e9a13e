import {
  decisionsIn,
  describeGrades,
  gradeCounts,
  ORDERS,
  type Order,
  REVIEW_TERMS,
  TIES_ARE_SHARED,
} from "@rattlecup/client/coach";
import { playOn } from "@rattlecup/client/match";
import type { Answer } from "@rattlecup/client/react";
import type { Review } from "@rattlecup/engine/solver";
import type { BoxId, VariantGame } from "@rattlecup/engine/yahtzee";
import { type ReactElement, useState } from "react";
import { useSlowNote } from "../../../play/coach/use-slow-note.ts";
import { leftAndRight } from "../../../ui/bindings.ts";
import { Frame } from "../../../ui/frame.tsx";
import type { HelpLine, HelpPage } from "../../../ui/help.tsx";
import { useListCursor } from "../../../ui/list.tsx";
import { useShell } from "../../../ui/shell.ts";
import { DecisionPage } from "./decision-page.tsx";
import { ListPage } from "./list-page.tsx";
import { WinChart } from "./win-chart.tsx";

const { scales, grades: GRADE_LINES } = describeGrades();

const REVIEW_HELP: HelpPage = {
  title: "Review",
  lines: [
    "A score is par, plus luck, less the points lost.",
    "",
    ...Object.values(REVIEW_TERMS).map(({ title, summary }): HelpLine => [title, summary]),
    "",
    scales,
    "",
    ...GRADE_LINES,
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
  const { play } = useShell();
  const { variant } = game.state;
  const players = review.value?.players ?? [];
  const [seat, setSeat] = useState(first);
  const [own, player] = [players[seat], game.state.players[seat]];
  const [order, setOrder] = useState<Order>("cost");
  const [page, setPage] = useState<"list" | "why" | "chances">("list");
  const decisions = own ? decisionsIn(order, own) : [];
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
  const grades = own && gradeCounts(own).map(({ grade, count }) => `${grade} ${count}`);
  const slowNote = useSlowNote(!review.value && !review.problem);
  const status = page === "chances" ? TIES_ARE_SHARED : grades?.join(" · ");

  return (
    <Frame
      title="Review"
      fillsWindow
      corner={page === "chances" ? "Chance of winning" : ORDERS[order]}
      notice={review.problem}
      status={status ?? slowNote ?? "The coach is going through the game…"}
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
        page !== "chances" &&
          decision && {
            keys: ["f"],
            label: "play on",
            help: "play on from here, with fresh dice; it counts in no figures",
            run: () => play({ game: playOn(game, decision.entry) }),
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
          player={player}
          variant={variant}
          place={`${cursor.index + 1} of ${decisions.length}`}
        />
      )}
      {page === "list" && own && player && decision && (
        <ListPage review={own} {...{ player, variant, decisions, decision, cursor }} />
      )}
    </Frame>
  );
}
