import type { Presence } from "@rattlecup/protocol";
import { hostOf, type Room, roleOf, roomRules, type Seat, seatToMove } from "@rattlecup/protocol";
import { count } from "../text/words.ts";
import type { Verdict } from "./verdict.ts";
import type { RoomView } from "./view.ts";

/** Whether someone is at a seat just now. A computer always is. */
export function isConnected({ seat, bot }: Seat, { connected }: Presence): boolean {
  return bot !== undefined || connected.includes(seat);
}

/** What to note beside a name in a list of seats, such as "you", "host" and "offline". */
export function seatNotes(seat: Seat, { room, me, presence }: RoomView): string[] {
  const isMe = seat.seat === me?.seat;
  return [
    isMe && "you",
    room && roleOf(room, seat) !== "guest" && roleOf(room, seat),
    seat.bot &&
      (room && roomRules(room.kind).computers?.haveLevels ? `${seat.bot} computer` : "computer"),
    seat.isAway && "computer standing in",
    !isMe && !seat.isAway && !isConnected(seat, presence) && "offline",
  ].filter((note) => typeof note === "string");
}

/** "2 watching", or nothing if nobody is. */
export function describeWatchers({ watchers }: Presence): string | undefined {
  return watchers > 0 ? `${watchers} watching` : undefined;
}

/** What the room is waiting for, in a sentence. */
export function describeWait({ room, me, isHost, isMyTurn, silent }: RoomView): string {
  if (!room) return "Connecting…";
  if (!room.game) {
    if (isHost) return "Share the link, and start when everyone is here.";
    return `Waiting for ${hostOf(room)?.name ?? "someone"} to start the game.`;
  }
  if (room.game.isOver) return room.rematch ? "A rematch is waiting." : "Game over.";
  if (me?.isAway) return "The computer is playing for you until you take your seat back.";
  if (isMyTurn) return "Your turn.";
  if (silent) return `${silent.name} has gone quiet. The computer can stand in until they return.`;
  const mover = seatToMove(room);
  if (!mover) return "The night is under way.";
  return mover.isAway ? `The computer is playing for ${mover.name}.` : `Waiting for ${mover.name}.`;
}

/** The promise that is shown from the lobby on, with enough of the hash for people to compare. */
export function describeCommitment({ commitment }: Room): string {
  return `The dice are sealed with hash ${commitment.slice(0, 12)}, and checked when the game ends.`;
}

/** What came of rechecking the dice, in a sentence or two. */
export function describeVerdict(verdict: Verdict): string {
  if (!verdict.isFair) return `These dice failed their check. ${verdict.fault}`;
  const own = verdict.hasOwnNonce ? ", with your own randomness mixed in" : "";
  return `Dice verified: all ${count(verdict.rolls, "roll")} match the hash from the start${own}.`;
}
