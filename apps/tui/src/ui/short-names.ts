import { shortNames as shorten } from "@rattlecup/client/text";
import stringWidth from "string-width";
import { clip } from "../platform/terminal/fit.ts";

/** Names that are safe to draw and at most so many columns wide, no two alike. */
export function shortNames(players: readonly { readonly name: string }[], width: number): string[] {
  const names = players.map(({ name }) => clip(name, Number.POSITIVE_INFINITY));
  return shorten(names, width, stringWidth);
}
