import { describeMarkedTurns } from "@rattlecup/client/games";
import type { RoomView } from "@rattlecup/client/online";
import { describeWait, describeWatchers, isConnected } from "@rattlecup/client/online";
import { listOf } from "@rattlecup/client/text";
import { computerTurnsOf, isComputer, type Room, type Seat } from "@rattlecup/protocol";
import { VIEWPORT } from "../../platform/terminal/display.ts";
import { clip } from "../../platform/terminal/fit.ts";

const NAME_WIDTH = 14;
const MOST_NAMES = 3;

/** The line under a game: whatever needs an answer, or else who is connected. */
export function statusOf(room: Room, view: RoomView): string {
  const { me, silent, isMyTurn, isLate, isReplaced, presence } = view;
  const isPlaying = !room.game?.isOver;
  if (silent || (isMyTurn && isLate) || isReplaced || (isPlaying && me?.isAway) || room.rematch)
    return describeWait(view);
  const others = room.seats.filter((seat) => seat !== me && !isComputer(seat));

  const away = others.filter(({ isAway }) => isPlaying && isAway);
  const attended = others.filter((seat) => !away.includes(seat));
  const connected = attended.filter((seat) => isConnected(seat, presence));
  const offline = attended.filter((seat) => !isConnected(seat, presence));
  const turns = view.ownSeat ? computerTurnsOf(room, view.ownSeat) : 0;
  const parts = [
    !me && "You are watching",
    me && !view.ownSeat && `You are standing in for ${clip(me.name, NAME_WIDTH)}`,
    group(offline, "offline"),
    group(
      away.filter(({ hasResigned }) => hasResigned),
      "resigned",
    ),
    group(
      away.filter(({ hasResigned }) => !hasResigned),
      "away (the computer stands in)",
    ),
    turns > 0 && describeMarkedTurns(turns),
    group(connected, "connected"),
    me && describeWatchers(presence),
  ];
  return clip(parts.filter(Boolean).join(" · "), VIEWPORT.columns - 2);
}

/** "Ann and Bo offline", or for many "5 offline". */
function group(seats: readonly Seat[], label: string): string | undefined {
  if (seats.length === 0) return undefined;
  const names = seats.map(({ name }) => clip(name, NAME_WIDTH));
  return `${names.length > MOST_NAMES ? names.length : listOf(names)} ${label}`;
}
