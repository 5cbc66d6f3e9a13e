import {
  costliestFirst,
  describeDecision,
  describeReview,
  gradeCounts,
  gradeOf,
  REVIEW_TERMS,
  signed,
  tenths,
} from "@rattlecup/client/coach";
import { count } from "@rattlecup/client/text";
import type { PlayerReview, Review } from "@rattlecup/engine/solver";
import { columns } from "./columns.ts";

/** Each player's par, luck and points lost, and the decisions that cost something. */
export function reviewLines({ players }: Review): string[] {
  return players.flatMap((player) => ["", ...playerLines(player)]).slice(1);
}

function playerLines(player: PlayerReview): string[] {
  const { par, luck, lost } = REVIEW_TERMS;
  const parts = [
    [par.title, tenths(player.par), par.summary],
    [luck.title, signed(player.luck), luck.summary],
    [lost.title, tenths(player.lost), lost.summary],
  ];
  const grades = gradeCounts(player).map(({ grade, count }) => `${grade} ${count}`);
  const mistakes = costliestFirst(player).flatMap((decision) => {
    const { when, played, better } = describeDecision(decision);
    if (!better) return [];
    return [
      [gradeOf(decision), tenths(decision.lost), when, decision.dice.join(" "), played],
      ["", "", "", "better:", better],
    ];
  });
  const details = [
    ...columns(parts, "lrl"),
    "",
    describeReview(player),
    `${count(player.decisions.length, "decision")}: ${grades.join(", ")}`,
    ...(mistakes.length > 0 ? ["", ...columns(mistakes, "lrlrl")] : []),
  ];
  return [
    `${player.name}: ${count(player.score, "point")}`,
    ...details.map((line) => line && `  ${line}`),
  ];
}
