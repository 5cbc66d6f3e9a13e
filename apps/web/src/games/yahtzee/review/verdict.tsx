import { describeReview, REVIEW_TERMS, signed, tenths } from "@rattlecup/client/coach";
import type { PlayerReview } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Chart } from "../../../ui/chart.tsx";
import { Figures } from "../../../ui/figures.tsx";
import { Paper } from "../../../ui/paper.tsx";

/** Where one player's score came from, and how its prospects rose and fell. */
export function Verdict({
  player,
  name,
}: {
  player: PlayerReview<BoxId>;
  name: string;
}): ReactNode {
  const values = { par: tenths(player.par), luck: signed(player.luck), lost: tenths(player.lost) };
  const figures = (["par", "luck", "lost"] as const).map((term) => ({
    label: REVIEW_TERMS[term].title,
    value: values[term],
    note: REVIEW_TERMS[term].summary,
  }));
  return (
    <Paper>
      <h2>
        <bdi>{name}</bdi> scored {player.score}
      </h2>
      <p>{describeReview(player)}</p>
      <Figures figures={figures} />
      <Chart
        title="Expected final score"
        values={player.outlook}
        ends={["Start", "Last round"]}
        guide={{ value: player.par, label: "Par" }}
      />
    </Paper>
  );
}
