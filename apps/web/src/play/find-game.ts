import { type OpenedGame, openGame } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import type { Game } from "@rattlecup/engine";
import { browserStore } from "../storage/browser-store.ts";
import { storeUnsaved } from "../storage/unsaved.ts";

/** The stored game that a page should open, or why the one that it wanted can't be opened. */
export interface Found<G extends Game> {
  readonly opened?: OpenedGame<G>;
  readonly problem?: string;
}

/**
 * Finds the game that the address names with `?game=`. Failing that it finds the one with the
 * default id, or without one the last game played of its kind, if that is unfinished.
 */
export async function findGame<G extends Game>(
  kind: G["kind"],
  defaultId?: string,
): Promise<Found<G>> {
  const asked = new URLSearchParams(location.search).get("game");
  // Blocked storage is reported by the match, when it fails to save.
  await storeUnsaved().catch(() => undefined);
  const id = asked ?? defaultId ?? (await lastPlayed(kind).catch(() => undefined));
  if (id === undefined) return {};
  try {
    const opened = await openGame(browserStore, id);
    if (opened?.game.kind === kind) return { opened: opened as OpenedGame<Game> as OpenedGame<G> };
    return id === defaultId ? {} : { problem: "That game isn't stored in this browser." };
  } catch (error) {
    return { problem: `The saved game can't be opened. ${messageOf(error)}` };
  }
}

async function lastPlayed(kind: string): Promise<string | undefined> {
  const { summaries } = await browserStore.list();
  const [last] = summaries
    .filter((summary) => summary.kind === kind && !summary.daily && summary.dice !== "fair")
    .sort((a, b) => b.updatedAt - a.updatedAt);
  return last && !last.isOver ? last.id : undefined;
}
