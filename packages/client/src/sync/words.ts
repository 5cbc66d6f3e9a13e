import { BACKED_UP } from "../backup/settings.ts";
import { count, listOf } from "../text/words.ts";
import type { Exchanged } from "./exchange.ts";

/** What a player is told before joining, and has to agree to. */
export const JOINING = {
  shared:
    "This device and the one that made the link will share everything from now on: games and history, Bunco groups, house rules, practice, settings, and seats in rooms. Each can also delete the other's games.",
  warning: "Join only if you made this link yourself, on your own device.",
} as const;

/** What some items are, in a few words: "12 games, the Bunco group and 1 seat". */
export function describeItems(labels: Iterable<string>): string {
  const all = [...labels];
  const counted = (kind: string): string[] => {
    const { length } = all.filter((label) => label.startsWith(`${kind}_`));
    return length > 0 ? [count(length, kind)] : [];
  };
  // A setting with a version holds something that the player has built up, so it is named.
  const settings = Object.entries(BACKED_UP).filter(([name]) => all.includes(`setting_${name}`));
  const titles = settings.map(([, { setting, title }]) =>
    setting.version ? title : "your settings",
  );
  return listOf([
    ...counted("game"),
    ...counted("deletion"),
    ...counted("seat"),
    ...new Set(titles),
  ]);
}

/** What went wrong in an exchange, and that it has cost nothing. It is empty if nothing did. */
export function problemsOf({ untaken, unsent }: Exchanged): string[] {
  const safe = unsent.size > 0 ? ["What could not be sent is still on this device."] : [];
  return [...untaken, ...unsent, ...safe];
}
