import type { RoomSummary } from "@rattlecup/protocol";
import { describeComputerTurns, gameTitle, turnOf } from "../games/words.ts";
import { listOf } from "../text/words.ts";
import type { Ticket } from "./ticket.ts";

/** A row in the list of a device's games by link. */
export interface ListedGame {
  readonly ticket: Ticket;
  /** "Yahtzee with Pat and Bo". */
  readonly title: string;
  /** "Your turn", "Pat's turn" and so on. It is empty until the server has answered. */
  readonly standing: string;
  /** What else the player should know, such as that the computer played some of their turns. */
  readonly note?: string;
  /** The code of a rematch to go to, in place of the ticket's own room. */
  readonly rematch?: string;
  /** Whether there is something for this player to do there now. */
  readonly waitsForMe: boolean;
  /** Lower comes first. */
  readonly rank: number;
}

const RANKS = { myTurn: 0, needsMe: 1, goingOn: 2, over: 3 };

/** A ticket's row, unless there is nothing more to see there. A null summary is an unanswered one. */
export function listed(
  ticket: Ticket,
  summary: RoomSummary | null | undefined,
): ListedGame | undefined {
  const [standing, rank] = standingOf(ticket, summary) ?? [];
  if (standing === undefined || rank === undefined) return undefined;
  const rivals = summary?.rivals.length ? ` with ${listOf(summary.rivals)}` : "";
  return {
    ticket,
    title: `${gameTitle(ticket.game, summary?.variant)}${rivals}`,
    standing,
    note: summary?.hasResigned ? undefined : describeComputerTurns(summary?.computerTurns),
    rematch: ticket.isOver ? summary?.rematch : undefined,
    waitsForMe: rank < RANKS.goingOn,
    rank,
  };
}

/** Whether the server no longer serves a seat. */
export function isGone({ status }: RoomSummary): boolean {
  return status === "gone" || status === "expired";
}

function standingOf(
  ticket: Ticket,
  summary: RoomSummary | null | undefined,
): [string, number] | undefined {
  if (ticket.isOver) return summary?.rematch ? ["Rematch waiting", RANKS.needsMe] : undefined;
  if (!summary) return [summary === null ? "Out of reach just now" : "", RANKS.goingOn];
  const { status, mover, asking, laterDevice = 0 } = summary;
  if (isGone(summary)) return undefined;
  if (laterDevice > (ticket.newsSeen ?? 0)) return ["Opened on another device", RANKS.needsMe];
  if (status === "finished")
    return summary.rematch
      ? ["Over, and a rematch is waiting", RANKS.needsMe]
      : ["See the result", RANKS.over];
  if (summary.hasResigned) return ["You resigned", RANKS.over];
  if (summary.isMyTurn) return ["Your turn", RANKS.myTurn];
  if (asking) return [`${asking} asks to be let in`, RANKS.needsMe];
  if (summary.isAway) return ["The computer is playing for you", RANKS.needsMe];
  if (status === "lobby")
    return summary.isHost && summary.rivals.length > 0
      ? ["Ready to start", RANKS.needsMe]
      : ["Not started", RANKS.goingOn];
  // A night has no turns, and needs its people for as long as it lasts.
  return mover === undefined ? ["Under way", RANKS.needsMe] : [turnOf(mover), RANKS.goingOn];
}
