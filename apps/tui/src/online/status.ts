import type { RoomView } from "@rattlecup/table/online/view";
import { describeWait, describeWatchers, isConnected } from "@rattlecup/table/online/words";
import { listOf } from "@rattlecup/table/text";
import { STAGE } from "../terminal/display.ts";
import { clip } from "../ui/fit.ts";

const NAME_WIDTH = 14;
const MOST_NAMES = 3;

/** The line under a game: whatever needs an answer, or else who is connected. */
export function statusOf(view: RoomView): string {
  const { room, me, silent, presence } = view;
  if (silent || me?.isAway || room?.rematch) return describeWait(view);
  const others = room?.seats.filter((seat) => seat !== me && !seat.bot) ?? [];
  const group = (label: string, seats: typeof others): string | false => {
    const names = seats.map(({ name }) => clip(name, NAME_WIDTH));
    const isFew = names.length <= MOST_NAMES;
    return names.length > 0 && (isFew ? `${listOf(names)} ${label}` : `${names.length} ${label}`);
  };
  const attended = others.filter(({ isAway }) => !isAway);
  const parts = [
    !me && "You are watching",
    group(
      "offline",
      attended.filter((seat) => !isConnected(seat, presence)),
    ),
    group(
      "away (the computer stands in)",
      others.filter(({ isAway }) => isAway),
    ),
    group(
      "connected",
      attended.filter((seat) => isConnected(seat, presence)),
    ),
    me && describeWatchers(presence),
  ];
  return clip(parts.filter(Boolean).join(" · "), STAGE.columns - 2);
}
