import type { Refusal } from "@rattlecup/engine";
import {
  buncoRollers,
  countOf,
  type Mark,
  type NightMove,
  type NightRound,
  type NightState,
  type NightTable,
  type TableId,
  type Team,
} from "@rattlecup/engine/night";
import { isUnscored, needsRollOff, type TypedScores } from "./draft.ts";

/** What can be entered for one table in one round. Each method returns a sentence if it fails. */
export interface ResultForm {
  /** Adds a Bunco or a mini Bunco for a player, or takes one off. It is in the record at once. */
  readonly mark: (mark: Mark, player: number, change: 1 | -1) => string | undefined;
  /** Enters or changes the result. Without a winner the scores decide, and without scores the winner stays. */
  readonly enter: (scores: TypedScores, winner?: Team) => string | undefined;
  /** Takes back the winner, so that the table plays on. */
  readonly takeBack: () => string | undefined;
}

/** The form for one table in one round. */
export function resultFormOf(
  { set, round, table: number }: TableId,
  table: NightTable,
  play: (move: NightMove) => Refusal | undefined,
): ResultForm {
  const id = { set, round, table: number };
  return {
    mark(mark, player, change) {
      const nth = countOf(table, mark, player) + Math.max(0, change);
      return play({ type: change > 0 ? "mark" : "unmark", set, round, mark, player, nth })?.message;
    },
    enter(scores, winner = isUnscored(scores) ? table.winner : undefined) {
      if (scores.includes("") && !isUnscored(scores)) return "Enter both scores, or neither.";
      return play({
        type: table.winner === undefined ? "report" : "amend",
        ...id,
        ...(winner !== undefined && { winner }),
        ...(!isUnscored(scores) && { scores: [Number(scores[0]), Number(scores[1])] as const }),
        ...(needsRollOff(scores) && { rollOff: true }),
      })?.message;
    },
    takeBack: () => play({ type: "take-back", ...id })?.message,
  };
}

/**
 * Those among whom the host picks who rolled a round's last Bunco, and so takes the travelling die.
 * It is empty unless several people rolled one.
 */
export function dieContenders({ noShows }: NightState, round: NightRound): number[] {
  const rollers = buncoRollers(round).filter((player) => !noShows?.includes(player));
  return rollers.length > 1 ? rollers : [];
}
