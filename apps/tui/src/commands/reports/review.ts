import {
  decisionsIn,
  describeBoldness,
  describeDecision,
  describeLoss,
  describeReview,
  gradeCounts,
  gradeOf,
  percent,
  REVIEW_TERMS,
  roundReview,
  signed,
  TIES_ARE_SHARED,
  tenths,
  winStory,
} from "@rattlecup/client/coach";
import { namesWithLevels } from "@rattlecup/client/games";
import { roundOfTurn } from "@rattlecup/client/games/yahtzee";
import { count } from "@rattlecup/client/text";
import type { PlayerReview, Review } from "@rattlecup/engine/solver";
import type { BoxId, Variant, VariantGame } from "@rattlecup/engine/yahtzee";
import { columns } from "../../platform/terminal/columns.ts";

/** Each player's par, luck and points lost, and the decisions that cost something. */
export function reviewLines(review: Review<BoxId>, { state }: VariantGame): string[] {
  const names = namesWithLevels(state.players);
  return roundReview(review)
    .players.flatMap((player, seat) => [
      "",
      `${names[seat]}: ${count(player.score, "point")}`,
      ...playerLines(player, state.variant),
    ])
    .slice(1);
}

/** Everyone's chance of winning after each round, and the turning point. */
export function winLines(game: VariantGame, rows: readonly (readonly number[])[]): string[] {
  const names = namesWithLevels(game.state.players);
  const rounds = rows
    .filter((_, turn) => (turn + 1) % names.length === 0)
    .map((row, index) => [
      `After round ${roundOfTurn(game, index * names.length)}`,
      ...row.map(percent),
    ]);
  return [
    "",
    ...columns([["Chance of winning", ...names], ...rounds], `l${"r".repeat(names.length)}`),
    TIES_ARE_SHARED,
    "",
    winStory(game, rows).sentence,
  ];
}

function playerLines(player: PlayerReview<BoxId>, variant: Variant): string[] {
  const { par, luck, lost } = REVIEW_TERMS;
  const parts = [
    [par.title, tenths(player.par), par.summary],
    [luck.title, signed(player.luck), luck.summary],
    [lost.title, tenths(player.lost), lost.summary],
  ];
  const grades = gradeCounts(player).map(({ grade, count }) => `${grade} ${count}`);
  const mistakes = decisionsIn("cost", player).flatMap((decision) => {
    const { when, played, better } = describeDecision(decision, variant);
    const boldness = describeBoldness(decision);
    if (!better && !boldness) return [];
    return [
      [gradeOf(decision), describeLoss(decision), when, decision.dice.join(" "), played],
      ["", "", "", better ? "better:" : "", better ?? boldness ?? ""],
    ];
  });
  const details = [
    ...columns(parts, "lrl"),
    "",
    describeReview(player),
    `${count(player.decisions.length, "decision")}: ${grades.join(", ")}`,
    ...(mistakes.length > 0 ? ["", ...columns(mistakes, "lrlrl")] : []),
  ];
  return details.map((line) => line && `  ${line}`);
}
