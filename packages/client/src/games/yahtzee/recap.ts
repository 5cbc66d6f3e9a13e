import { CATEGORY_NAMES, type CardsInPlay, type Category } from "@rattlecup/engine/yahtzee";
import { startingWith } from "../../match/new-game.ts";

/** The box that a player filled last. */
export interface LatestTurn {
  readonly player: number;
  readonly name: string;
  readonly category: Category;
  /** "12 in Fours" */
  readonly words: string;
}

/** Everyone's latest turn, the earliest first. */
export function latestTurns({ players, cards, player: mover }: CardsInPlay): LatestTurn[] {
  return startingWith([...cards.entries()], mover).flatMap(([player, { boxes }]) => {
    // A card's boxes are in the order in which they were filled.
    const category = Object.keys(boxes).at(-1) as Category | undefined;
    if (!category) return [];
    const words = `${boxes[category]} in ${CATEGORY_NAMES[category]}`;
    return { player, name: players[player]?.name ?? "", category, words };
  });
}

/** What the others have done since the last turn of the player who is to move. */
export function turnsSince(state: CardsInPlay): LatestTurn[] {
  return latestTurns(state).filter(({ player }) => player !== state.player);
}
