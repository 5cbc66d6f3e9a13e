/** The site's pages, as the navigation lists them. All but the last work offline. */
export const PLACES = [
  { href: "/yahtzee", title: "Yahtzee" },
  { href: "/bunco", title: "Bunco" },
  { href: "/daily", title: "Daily game" },
  { href: "/night", title: "Bunco night" },
  { href: "/scorepad", title: "Score pad" },
  { href: "/advisor", title: "Advisor" },
  { href: "/history", title: "History" },
  { href: "/rules", title: "Rules" },
  { href: "/online", title: "Play by link" },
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
