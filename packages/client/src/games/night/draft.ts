import type { NightMove, NightTable, TableId, Team } from "@rattlecup/engine/night";
import * as v from "valibot";

/** A table's result while it is being entered. Scores are as typed, and may be empty. */
export const draftSchema = v.object({
  scores: v.tuple([v.string(), v.string()]),
  buncos: v.array(v.number()),
  miniBuncos: v.array(v.number()),
});

/** A table's result, short of its winner: naming the winner is what enters it. */
export type Draft = v.InferOutput<typeof draftSchema>;

/** The two things that are marked to a player. */
export const MARKS = ["buncos", "miniBuncos"] as const;

/** One of {@link MARKS}. */
export type Mark = (typeof MARKS)[number];

/** The draft to start from: blank, or the result that a table has already reported. */
export function draftOf({ scores, buncos, miniBuncos }: NightTable): Draft {
  return {
    scores: [`${scores?.[0] ?? ""}`, `${scores?.[1] ?? ""}`],
    buncos: [...buncos],
    miniBuncos: [...miniBuncos],
  };
}

/** How many Buncos or mini Buncos a player has in a draft or at a table. */
export function countOf(
  marks: Record<Mark, readonly number[]>,
  mark: Mark,
  player: number,
): number {
  return marks[mark].filter((other) => other === player).length;
}

/** The draft with one mark more or fewer for a player. */
export function withMark(draft: Draft, mark: Mark, player: number, change: 1 | -1): Draft {
  if (change > 0) return { ...draft, [mark]: [...draft[mark], player] };
  const last = draft[mark].lastIndexOf(player);
  return { ...draft, [mark]: draft[mark].filter((_, index) => index !== last) };
}

/** The draft without any of a player's marks. */
export function withoutMarks(draft: Draft, player: number): Draft {
  const without = (mark: Mark): number[] => draft[mark].filter((other) => other !== player);
  return { ...draft, buncos: without("buncos"), miniBuncos: without("miniBuncos") };
}

/** Whether both scores are left empty, as groups that keep none do. */
export function isUnscored({ scores }: Draft): boolean {
  return scores.every((score) => score === "");
}

/** The draft with one team's score as typed, keeping only its first three digits. */
export function withScore(draft: Draft, team: Team, typed: string): Draft {
  const score = typed.normalize("NFKC").replace(/\D/g, "").slice(0, 3);
  return { ...draft, scores: team === 0 ? [score, draft.scores[1]] : [draft.scores[0], score] };
}

/** Whether the scores are level, so that the question is who won the roll-off. */
export function needsRollOff(draft: Draft): boolean {
  const scores = scoresOf(draft);
  return scores !== undefined && scores[0] === scores[1];
}

/** Says what keeps a draft from being entered, short of what the rules have to say. */
export function faultInDraft({ scores: [first, second] }: Draft): string | undefined {
  return (first === "") === (second === "") ? undefined : "Enter both scores, or neither.";
}

/**
 * The move that reports a draft, or corrects the table's earlier result with it. Without a winner
 * the scores decide. Marks of people who were reseated since the draft began are dropped.
 */
export function moveFor(id: TableId, table: NightTable, draft: Draft, winner?: Team): NightMove {
  const scores = scoresOf(draft);
  const isSeated = (player: number): boolean => table.seats.includes(player);
  const [buncos, miniBuncos] = [draft.buncos.filter(isSeated), draft.miniBuncos.filter(isSeated)];
  return {
    type: table.winner === undefined ? "report" : "correct",
    set: id.set,
    round: id.round,
    table: id.table,
    ...(winner !== undefined && { winner }),
    ...(scores && { scores }),
    ...(needsRollOff(draft) && { rollOff: true }),
    ...(buncos.length > 0 && { buncos }),
    ...(miniBuncos.length > 0 && { miniBuncos }),
  };
}

function scoresOf({ scores: [first, second] }: Draft): [number, number] | undefined {
  return first === "" || second === "" ? undefined : [Number(first), Number(second)];
}
