import {
  CATEGORY_NAMES,
  type Card,
  type CardsInPlay,
  type Category,
} from "@rattlecup/engine/yahtzee";
import { startingWith } from "../../match/new-game.ts";

/** The box that a player filled last. */
export interface LatestTurn {
  readonly player: number;
  readonly name: string;
  readonly category: Category;
  /** "12 in Fours" */
  readonly words: string;
}

/** The box of a card that was filled last. A card's boxes are in the order in which they were filled. */
export function latestBox({ boxes }: Card): Category | undefined {
  return Object.keys(boxes).at(-1) as Category | undefined;
}

/** Everyone's latest turn, the earliest first. */
export function latestTurns({ players, cards, player: mover }: CardsInPlay): LatestTurn[] {
  return startingWith([...cards.entries()], mover).flatMap(([player, card]) => {
    const category = latestBox(card);
    if (!category) return [];
    const words = `${card.boxes[category]} in ${CATEGORY_NAMES[category]}`;
    return { player, name: players[player]?.name ?? "", category, words };
  });
}

/** What the others have done since the last turn of the player who is to move. */
export function turnsSince(state: CardsInPlay): LatestTurn[] {
  return latestTurns(state).filter(({ player }) => player !== state.player);
}

/** The boxes of a card that were filled in these rounds. */
export function boxesFilledIn({ boxes }: Card, rounds: readonly number[] = []): Category[] {
  return (Object.keys(boxes) as Category[]).filter((_, index) => rounds.includes(index + 1));
}
