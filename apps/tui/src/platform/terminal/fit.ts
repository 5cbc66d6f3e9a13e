import { graphemesOf, printable } from "@rattlecup/client/text";
import stringWidth from "string-width";

/** Where text sits in a column that is wider than it. */
export type Align = "left" | "right" | "center";

/** Text that is safe to draw and at most so many columns wide, ending in "…" if it was cut. */
export function clip(text: string, width: number): string {
  // Ink gives a column to every character, even one that has no width.
  const graphemes = graphemesOf(printable(text)).filter((one) => stringWidth(one) > 0);
  const whole = graphemes.join("");
  if (stringWidth(whole) <= width) return whole;
  let room = width - 1;
  const kept = graphemes.filter((one) => {
    room -= stringWidth(one);
    return room >= 0;
  });
  return width > 0 ? `${kept.join("")}…` : "";
}

/** Like {@link clip}, padded to exactly that width. */
export function fit(text: string | number, width: number, align: Align = "left"): string {
  const clipped = clip(String(text), width);
  const spare = Math.max(0, width - stringWidth(clipped));
  const before = { left: 0, right: spare, center: Math.floor(spare / 2) }[align];
  return `${" ".repeat(before)}${clipped}${" ".repeat(spare - before)}`;
}

/** A bar so many columns wide, filled to a share from 0 to 1. */
export function bar(share: number, width: number): string {
  const filled = Math.floor(Math.max(0, Math.min(1, share)) * width);
  return "━".repeat(filled) + "┄".repeat(width - filled);
}
