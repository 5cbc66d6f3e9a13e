import { itemAt } from "../lists.ts";
import type { NightGame } from "./rules.ts";
import type { NightSheet } from "./state.ts";

/** One person's line in a night's standings. */
export interface NightStanding extends NightSheet {
  readonly player: number;
  readonly name: string;
  /** By wins alone: equal wins share a place. */
  readonly place: number;
  /** Whether they hold the travelling die. */
  readonly hasDie: boolean;
  readonly hasLeft: boolean;
}

/**
 * Everyone who has been there, without ghosts, most wins first. Those who share a place are listed
 * by their Buncos, and then by their mini Buncos.
 */
export function nightStandings(game: NightGame): NightStanding[] {
  const { sheets, dieHolder, present } = game.state;
  return game
    .standings()
    .map(({ player, name, place }) => ({
      player,
      name,
      place,
      ...itemAt(sheets, player),
      hasDie: player === dieHolder,
      hasLeft: !present.includes(player),
    }))
    .sort((a, b) => a.place - b.place || b.buncos - a.buncos || b.miniBuncos - a.miniBuncos);
}
