import type { NightGame, NightSheet } from "@rattlecup/engine/night";

/** One person's line in the standings. */
export interface NightStanding extends NightSheet {
  readonly player: number;
  readonly name: string;
  /** By wins alone: equal wins share a place. */
  readonly place: number;
  readonly hasDie: boolean;
  readonly hasLeft: boolean;
}

/** Everyone who has been there, without ghosts: most wins first, and then most Buncos. */
export function standingsOf(game: NightGame): NightStanding[] {
  const { sheets, dieHolder, present } = game.state;
  return game
    .standings()
    .flatMap(({ player, name, place }) => {
      const sheet = sheets[player];
      const marks = { hasDie: player === dieHolder, hasLeft: !present.includes(player) };
      return sheet ? [{ player, name, place, ...sheet, ...marks }] : [];
    })
    .sort((a, b) => a.place - b.place || b.buncos - a.buncos || b.miniBuncos - a.miniBuncos);
}
