import type { Presence } from "@rattlecup/protocol";
import {
  computerTurnsOf,
  hasStandIn,
  hostOf,
  isComputer,
  type Pace,
  type Room,
  roleOf,
  roomRules,
  type Seat,
  seatToMove,
  stillMissing,
} from "@rattlecup/protocol";
import { describeComputerTurns } from "../games/words.ts";
import { count, listOf } from "../text/words.ts";
import type { Verdict } from "./verdict.ts";
import type { RoomView } from "./view.ts";

/** Whether someone is at a seat just now. A computer always is. */
export function isConnected(seat: Seat, { connected }: Presence): boolean {
  return isComputer(seat) || connected.includes(seat.seat);
}

/** What to note beside a name in a list of seats, such as "you", "host" and "offline". */
export function seatNotes(seat: Seat, { room, me, ownSeat, presence }: RoomView): string[] {
  const isMe = seat.seat === me?.seat;
  return [
    isMe && "you",
    room && roleOf(room, seat) !== "guest" && roleOf(room, seat),
    seat.bot === "custom" && "bot",
    isComputer(seat) &&
      (room && roomRules(room.kind).computers?.haveLevels ? `${seat.bot} computer` : "computer"),
    seat.hasResigned ? "resigned" : seat.isAway && "computer standing in",
    room &&
      !seat.isAway &&
      hasStandIn(room, seat.seat) &&
      (isMe && !ownSeat ? "standing in" : "another device standing in"),
    room && !seat.hasResigned && describeComputerTurns(computerTurnsOf(room, seat)),
    !isMe && !seat.isAway && !isConnected(seat, presence) && "offline",
  ].filter((note) => typeof note === "string");
}

/** "2 watching", or nothing if nobody is. */
export function describeWatchers({ watchers }: Presence): string | undefined {
  return watchers > 0 ? `${watchers} watching` : undefined;
}

/** What the room is waiting for, in a sentence. */
export function describeWait(view: RoomView): string {
  const { room, me, ownSeat, isReplaced, isHost, isMyTurn, isLate, silent } = view;
  if (!room) return "Connecting…";
  if (!room.game) {
    const missing = stillMissing(room);
    if (missing.length > 0) return `This is a rematch. Still missing: ${listOf(missing)}.`;
    if (isHost) return "Share the link, and start when everyone is here.";
    return `Waiting for ${hostOf(room)?.name ?? "someone"} to start the game.`;
  }
  if (room.game.isOver) return room.rematch ? "A rematch is waiting." : "Game over.";
  if (me?.hasResigned) return "You have resigned. The others play on.";
  if (me?.isAway) return "The computer is playing for you.";
  if (isReplaced) return "A stand-in is playing for you.";
  if (isMyTurn && isLate) return "Your move is on its way…";
  if (isMyTurn) return ownSeat ? "Your turn." : `Your turn, standing in for ${me?.name}.`;
  if (silent) return `${silent.name} has gone quiet.`;
  const mover = seatToMove(room);
  if (!mover) return "The night is under way.";
  if (mover.hasResigned) return `${mover.name} has resigned, and the computer plays on.`;
  return mover.isAway ? `The computer is playing for ${mover.name}.` : `Waiting for ${mover.name}.`;
}

/** The paces, for a lobby. */
export const PACE_WORDS: Readonly<
  Record<Pace, { readonly title: string; readonly summary: string }>
> = {
  live: {
    title: "Live",
    summary: "Everyone plays now. If someone goes quiet, the computer can stand in.",
  },
  days: {
    title: "Over days",
    summary: "Move when it suits you. Your seat waits for you for days.",
  },
};

/** The lock, for a lobby. */
export const LOCK_WORDS = {
  title: "Lock the room",
  summary: "Nobody new can join a locked room. People with the link can still watch.",
};

/** What to tell someone who is about to resign. */
export const RESIGNING =
  "You come last, and can't come back. If others can play on, the computer takes your turns.";

/** The sentence that promises fair dice. It has enough of the commitment for people to compare. */
export function describeCommitment({ commitment }: Room): string {
  return `The dice are sealed with hash ${commitment.slice(0, 12)}, and checked when the game ends.`;
}

/** What came of rechecking the dice, in a sentence or two. */
export function describeVerdict(verdict: Verdict): string {
  if (!verdict.isFair) return `These dice failed their check. ${verdict.fault}`;
  const own = verdict.hasOwnNonce ? ", with your own randomness mixed in" : "";
  return `Dice verified: all ${count(verdict.rolls, "roll")} match the hash from the start${own}.`;
}
