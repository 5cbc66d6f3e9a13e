import { type BotLevel, isSameName, type Player } from "@rattlecup/engine";

const COMPUTER_NAMES = `Pip Dot Ace Deuce Trey Bones Boxcar Lucky Tumble Rolly Dash Jinx Clover
  Domino Penny Fuzzy Belle Chip Marble Nickel Button Pepper Ziggy`.split(/\s+/);

/** The levels that a computer in a room can have. Released clients know no others. */
export const ROOM_LEVELS = ["easy", "medium", "expert"] as const satisfies readonly BotLevel[];

/** One of {@link ROOM_LEVELS}. */
export type RoomLevel = (typeof ROOM_LEVELS)[number];

/** A computer player whose name none of the others has. */
export function newComputer<Level extends BotLevel = RoomLevel>(
  others: readonly Player[],
  level?: Level,
): { name: string; bot: Level | "medium" } {
  for (let lap = 1; ; lap++) {
    const name = COMPUTER_NAMES.map((name) => (lap === 1 ? name : `${name} ${lap}`)).find(
      (name) => !others.some((other) => isSameName(other.name, name)),
    );
    if (name) return { name, bot: level ?? "medium" };
  }
}
