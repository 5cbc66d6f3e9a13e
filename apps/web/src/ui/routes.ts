import type { GameKind } from "@rattlecup/engine";

/** A page that is linked from the home page and the navigation. */
interface Page {
  readonly href: string;
  readonly title: string;
  readonly blurb: string;
}

/** Every kind of game's page, which is named after it. */
const GAME_PAGES: { readonly [Kind in GameKind]: Page & { readonly href: `/${Kind}` } } = {
  yahtzee: { href: "/yahtzee", title: "Yahtzee", blurb: "Solo, with friends or the computer" },
  bunco: { href: "/bunco", title: "Bunco", blurb: "Six quick rounds of pure luck" },
  night: { href: "/night", title: "Bunco night", blurb: "Host a party, or play one out" },
  scorepad: { href: "/scorepad", title: "Score pad", blurb: "Keep score for your real dice" },
};

const { yahtzee, bunco, ...otherGames } = GAME_PAGES;

/** The site's pages, as the home page and the navigation list them. */
export const PAGES = [
  yahtzee,
  bunco,
  { href: "/house-rules", title: "House rules", blurb: "Yatzy, Yacht, or your family's own card" },
  { href: "/daily", title: "Daily game", blurb: "The same dice for everyone today" },
  { href: "/online", title: "Play by link", blurb: "Friends join from their own phones" },
  ...Object.values(otherGames),
  { href: "/practice", title: "Practice", blurb: "Learn from your own mistakes" },
  { href: "/advisor", title: "Advisor", blurb: "The best move in any position" },
  { href: "/history", title: "History", blurb: "Your games, and a page for each player" },
  { href: "/devices", title: "Devices", blurb: "Keep your games, and take them along" },
  { href: "/rules", title: "Rules", blurb: "Both games, with pictures" },
] as const;

/** The address that opens a stored game. */
export function gameHref({
  kind,
  id,
  daily,
}: {
  kind: string;
  id: string;
  daily?: string;
}): string {
  return `/${daily ? "daily" : encodeURIComponent(kind)}?game=${encodeURIComponent(id)}`;
}

/** The address of the coach's review of a stored game of Yahtzee. */
export function reviewHref(id: string): string {
  return `/review?game=${encodeURIComponent(id)}`;
}

/** The address of a player's page, for the group of games with that key. */
export function playerHref(name: string, games: string): string {
  return `/player?${new URLSearchParams({ name, games })}`;
}

/** The address of the board for a night that this browser stores, or for one in a room. */
export function boardHref(kind: "game" | "room", id: string): string {
  return `/board?${kind}=${encodeURIComponent(id)}`;
}
