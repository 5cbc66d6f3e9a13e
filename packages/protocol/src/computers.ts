import { type BotLevel, isSameName, type Player } from "@rattlecup/engine";

const COMPUTER_NAMES = `Pip Dot Ace Deuce Trey Bones Boxcar Lucky Tumble Rolly Dash Jinx Clover
  Domino Penny Fuzzy Belle Chip Marble Nickel Button Pepper Ziggy`.split(/\s+/);

/** A computer player whose name none of the others has. */
export function newComputer(
  others: readonly Player[],
  bot: BotLevel = "medium",
): { name: string; bot: BotLevel } {
  for (let lap = 1; ; lap++) {
    const name = COMPUTER_NAMES.map((name) => (lap === 1 ? name : `${name} ${lap}`)).find(
      (name) => !others.some((other) => isSameName(other.name, name)),
    );
    if (name) return { name, bot };
  }
}
