import {
  countOf,
  MARKS,
  type NightMove,
  type NightTable,
  type TableId,
  type Team,
} from "@rattlecup/engine/night";
import * as v from "valibot";

/** What a device keeps for a table with no winner. Only the first release kept its marks here. */
export const draftSchema = v.object({
  scores: v.tuple([v.string(), v.string()]),
  buncos: v.array(v.number()),
  miniBuncos: v.array(v.number()),
});

/** See {@link draftSchema}. */
export type Draft = v.InferOutput<typeof draftSchema>;

/** The two teams' scores as they are typed. They may be empty. */
export type TypedScores = Draft["scores"];

/** A draft that holds these scores, and no marks. */
export function draftWith(scores: TypedScores): Draft {
  return { scores, buncos: [], miniBuncos: [] };
}

/** The moves that put an old draft's marks in the record. Playing them twice counts them once. */
export function marksIn({ set, round }: TableId, table: NightTable, draft: Draft): NightMove[] {
  // A report has carried its draft's marks, and a correction may have changed them since.
  if (table.winner !== undefined) return [];
  return MARKS.flatMap((mark) =>
    draft[mark].map((player, index): NightMove => {
      const nth = countOf({ ...draft, [mark]: draft[mark].slice(0, index + 1) }, mark, player);
      return { type: "mark", set, round, mark, player, nth };
    }),
  );
}

/** The scores that a table has reported, or blanks. */
export function scoresAt({ scores }: NightTable): TypedScores {
  return [`${scores?.[0] ?? ""}`, `${scores?.[1] ?? ""}`];
}

/** Whether both scores are left empty, as groups that keep none do. */
export function isUnscored(scores: TypedScores): boolean {
  return scores.every((score) => score === "");
}

/** The scores with one team's as typed, keeping only its first three digits. */
export function withScore(scores: TypedScores, team: Team, typed: string): TypedScores {
  const score = typed.normalize("NFKC").replace(/\D/g, "").slice(0, 3);
  return team === 0 ? [score, scores[1]] : [scores[0], score];
}

/** Whether the scores are level, so that the question is who won the roll-off. */
export function needsRollOff([first, second]: TypedScores): boolean {
  return first !== "" && second !== "" && Number(first) === Number(second);
}
