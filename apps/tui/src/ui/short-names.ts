import { levelOf } from "@rattlecup/client/games";
import { shortNames as shorten } from "@rattlecup/client/text";
import type { Player } from "@rattlecup/engine";
import stringWidth from "string-width";
import { clip } from "../platform/terminal/fit.ts";

/** Names that are safe to draw and at most so many columns wide, no two alike. */
export function shortNames(players: readonly { readonly name: string }[], width: number): string[] {
  const names = players.map(({ name }) => clip(name, Number.POSITIVE_INFINITY));
  return shorten(names, width, stringWidth);
}

/** Like {@link shortNames}, with each computer's level if that leaves its name three columns. */
export function shortNamesWithLevels(players: readonly Player[], width: number): string[] {
  const plain = shortNames(players, width);
  return players.map((player, seat) => {
    const level = levelOf(player);
    const room = width - level.length;
    return level && room >= 3 ? `${shortNames(players, room)[seat]}${level}` : (plain[seat] ?? "");
  });
}
