import type { Glance } from "@rattlecup/protocol";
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

/** A ticket's row, unless there is nothing more to see there. A null glance is an unanswered one. */
export function listed(ticket: Ticket, glance: Glance | null | undefined): ListedGame | undefined {
  const [standing, rank] = standingOf(ticket, glance) ?? [];
  if (standing === undefined || rank === undefined) return undefined;
  const rivals = glance?.rivals.length ? ` with ${listOf(glance.rivals)}` : "";
  return {
    ticket,
    title: `${gameTitle(ticket.game)}${rivals}`,
    standing,
    note: glance?.hasResigned ? undefined : describeComputerTurns(glance?.computerTurns),
    rematch: ticket.isOver ? glance?.rematch : undefined,
    waitsForMe: rank < RANKS.goingOn,
    rank,
  };
}

function standingOf(
  ticket: Ticket,
  glance: Glance | null | undefined,
): [string, number] | undefined {
  if (ticket.isOver) return glance?.rematch ? ["Rematch waiting", RANKS.needsMe] : undefined;
  if (!glance) return [glance === null ? "Out of reach just now" : "", RANKS.goingOn];
  const { status, mover, asking, laterDevice = 0 } = glance;
  if (status === "gone") return undefined;
  if (status === "expired") return ["Expired", RANKS.over];
  if (laterDevice > (ticket.newsSeen ?? 0)) return ["Opened on another device", RANKS.needsMe];
  if (status === "finished")
    return glance.rematch
      ? ["Over, and a rematch is waiting", RANKS.needsMe]
      : ["See the result", RANKS.over];
  if (glance.hasResigned) return ["You resigned", RANKS.over];
  if (glance.isMyTurn) return ["Your turn", RANKS.myTurn];
  if (asking) return [`${asking} asks to be let in`, RANKS.needsMe];
  if (glance.isAway) return ["The computer is playing for you", RANKS.needsMe];
  if (status === "lobby")
    return glance.isHost && glance.rivals.length > 0
      ? ["Ready to start", RANKS.needsMe]
      : ["Not started", RANKS.goingOn];
  // A night has no turns, and needs its people for as long as it lasts.
  return mover === undefined ? ["Under way", RANKS.needsMe] : [turnOf(mover), RANKS.goingOn];
}
