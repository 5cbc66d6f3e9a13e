import type { BoxId, Card, VariantGame } from "@rattlecup/engine/yahtzee";
import { startingWith } from "../../match/new-game.ts";
import { boxName } from "../../variants/names.ts";

/** The box that a player filled last. */
export interface LatestTurn {
  readonly player: number;
  readonly name: string;
  readonly category: BoxId;
  /** "12 in Fours" */
  readonly words: string;
}

/** The box of a card that was filled last. A card's boxes are in the order in which they were filled. */
export function latestBox({ boxes }: Card<BoxId>): BoxId | undefined {
  return Object.keys(boxes).at(-1);
}

/** Everyone's latest turn, the earliest first. A box that the game started with was nobody's turn. */
export function latestTurns({ header, state }: VariantGame): LatestTurn[] {
  const { players, cards, player: mover, variant } = state;
  const given = header.config.card?.boxes ?? {};
  return startingWith([...cards.entries()], mover).flatMap(([player, card]) => {
    const category = latestBox(card);
    if (!category || Object.hasOwn(given, category)) return [];
    const words = `${card.boxes[category]} in ${boxName(variant, category)}`;
    return { player, name: players[player]?.name ?? "", category, words };
  });
}

/** What the others have done since the last turn of the player who is to move. */
export function turnsSince(game: VariantGame): LatestTurn[] {
  return latestTurns(game).filter(({ player }) => player !== game.state.player);
}

/** The boxes of a card that were filled in these rounds. */
export function boxesFilledIn({ boxes }: Card<BoxId>, rounds: readonly number[] = []): BoxId[] {
  return Object.keys(boxes).filter((_, index) => rounds.includes(index + 1));
}
