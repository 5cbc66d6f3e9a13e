import type { NightState, Sitter } from "@rattlecup/engine/night";
import stringWidth from "string-width";
import { clip } from "../../platform/terminal/fit.ts";

/** What is written beside a name. */
export const SIGNS = { buncos: "★", miniBuncos: "☆", die: "◆" } as const;

/** A name that may be shortened, with text before and after it that is always shown in full. */
export interface Label {
  readonly before?: string;
  readonly name: string;
  readonly after?: string;
}

/** Fits two partners' names into a width. If one name is short, the other gets its spare room. */
export function pairOf(partners: readonly Label[], width: number, joint = " and "): string {
  const fixed = partners.map(({ before = "", after = "" }) => before + after).join(joint);
  const room = width - stringWidth(fixed);
  const labels = partners.map(({ before = "", name, after = "" }, index) => {
    const left = room - stringWidth(partners[1 - index]?.name ?? "");
    return before + clip(name, Math.max(Math.floor(room / 2), left)) + after;
  });
  return labels.join(joint);
}

/** The state with some people's names cut to a width, for sentences that have to fit a line. */
export function shortened(state: NightState, who: readonly Sitter[], width: number): NightState {
  const players = state.players.map((player, number) =>
    who.includes(number) ? { ...player, name: clip(player.name, width) } : player,
  );
  return { ...state, players };
}
