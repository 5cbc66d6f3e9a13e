import { assertRoll } from "../dice/faces.ts";
import { assertSource, type DiceSource, secureDice } from "../dice/source.ts";
import { itemAt, range, sum } from "../lists.ts";
import { parseOrThrow, wholeNumber } from "./parse.ts";
import { MAX_PLAYERS } from "./players.ts";

/** How the players rolled for the first turn. */
export interface RollForFirst {
  /** Who goes first, counted from 0. Play then passes on in the usual order. */
  readonly first: number;
  /** Each player's totals: one, and another for each tie that they were in. */
  readonly totals: readonly (readonly number[])[];
}

const DICE_COUNT = 5;
/** Dice that tie this often are stuck, and the first of the tied players begins. */
const MAX_TIES = 100;

/** Everyone rolls five dice, and the highest total goes first. Those who tie for it roll again. */
export function rollForFirst(players: number, dice: DiceSource = secureDice()): RollForFirst {
  assertSource(dice);
  let leaders = range(
    parseOrThrow(wholeNumber(1, MAX_PLAYERS, "The number of players"), players, "invalid-setup"),
  );
  const totals = leaders.map((): number[] => []);
  for (let round = 0; leaders.length > 1 && round < MAX_TIES; round++) {
    const rolled = leaders.map((player) => {
      const faces = dice.roll([player, 0, round], DICE_COUNT);
      assertRoll(faces, DICE_COUNT);
      itemAt(totals, player).push(sum(faces));
      return sum(faces);
    });
    leaders = leaders.filter((_, index) => rolled[index] === Math.max(...rolled));
  }
  return { first: itemAt(leaders, 0), totals };
}
