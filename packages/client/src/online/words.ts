import type { Presence } from "@rattlecup/protocol";
import {
  computerTurnsOf,
  type DeviceNews,
  hostOf,
  type Pace,
  type Room,
  roleOf,
  roomRules,
  type Seat,
  seatIn,
  seatToMove,
  stillMissing,
} from "@rattlecup/protocol";
import { describeComputerTurns } from "../games/words.ts";
import { count, listOf } from "../text/words.ts";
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
    seat.hasResigned ? "resigned" : seat.isAway && "computer standing in",
    room && !seat.hasResigned && describeComputerTurns(computerTurnsOf(room, seat)),
    !isMe && !seat.isAway && !isConnected(seat, presence) && "offline",
  ].filter((note) => typeof note === "string");
}

/** "2 watching", or nothing if nobody is. */
export function describeWatchers({ watchers }: Presence): string | undefined {
  return watchers > 0 ? `${watchers} watching` : undefined;
}

/** What the room is waiting for, in a sentence. */
export function describeWait({ room, me, isHost, isMyTurn, isLate, silent }: RoomView): string {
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
  if (isMyTurn && isLate) return "Your move is on its way…";
  if (isMyTurn) return "Your turn.";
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

/** What a request for a seat, or a change in who has one, means to the player at this device. */
export function describeDeviceNews(
  { room, me }: RoomView,
  { seat, change, by }: DeviceNews,
): string {
  const nameOf = (number: number | undefined): string =>
    (room && seatIn(room, number)?.name) ?? "someone";
  const isMine = seat === me?.seat;
  const whose = isMine ? "your" : `${nameOf(seat)}'s`;
  if (change === "asked")
    return `Someone on another device says "I am ${nameOf(seat)}", and asks for ${whose} seat.`;
  if (change === "admitted")
    return `${by === me?.seat ? "You" : nameOf(by)} let another device into ${whose} seat.`;
  if (change === "passed") return `A code has opened ${whose} seat on another device.`;
  return isMine
    ? "Your seat is closed to the devices that came later."
    : `${nameOf(seat)} has taken the seat back from another device.`;
}

/** What to tell someone without a seat who has asked for one, or has lost theirs. */
export function describeStanding({ room, me, place }: RoomView): string | undefined {
  if (me || !room || !place) return undefined;
  const name = seatIn(room, place.seat)?.name;
  return {
    asking: `You have asked for ${name}'s seat. Another player has to let you in.`,
    refused: `You were not let into ${name}'s seat.`,
    "shut-out": `${name}'s first device has taken the seat back.`,
    removed: "The host has removed you from this room.",
    seated: undefined,
    none: undefined,
  }[place.standing];
}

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
