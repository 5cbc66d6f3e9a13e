import { type GameReader, type OpenedGame, openGame } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import type { Game } from "@rattlecup/engine";
import { recoverGames } from "../platform/storage/recover-games.ts";
import type { Recovery } from "../platform/storage/recovery.ts";

/** The stored game that a page should open, or why the one that it wanted can't be opened. */
export interface Found<G extends Game> {
  readonly opened?: OpenedGame<G>;
  readonly problem?: string;
  /** Present if the game had a rescue copy. */
  readonly recovery?: Recovery;
}

/** Which game a page wants. */
export interface Wanted {
  /** The query of the address that the page was opened with. */
  readonly search: string;
  readonly defaultId?: string;
  /** The id of a game that doesn't count as the last of its kind. */
  readonly except?: string;
}

/**
 * Finds the game that the address names with `?game=`. If it names none, it finds the game with the
 * default id. If there is no default id either, it finds the last game of its kind, if that is
 * unfinished. If the game is going on in a room, the browser goes there, and this never resolves.
 */
export async function findGame<G extends Game>(
  kind: G["kind"],
  { search, defaultId, except }: Wanted,
): Promise<Found<G>> {
  const asked = new URLSearchParams(search).get("game");
  const games = await recoverGames();
  // Blocked storage is reported by the match, when it fails to save.
  const id = asked ?? defaultId ?? (await lastPlayed(games, kind, except).catch(() => undefined));
  if (id === undefined) return {};
  try {
    const opened = await openGame(games, id);
    if (opened?.game.kind === kind) {
      await leaveForRoom(games, id, opened.game);
      const recovery = games.recoveries?.get(id);
      return { opened: opened as OpenedGame<Game> as OpenedGame<G>, recovery };
    }
    return id === defaultId ? {} : { problem: "That game isn't stored in this browser." };
  } catch (error) {
    return { problem: `The saved game can't be opened. ${messageOf(error)}` };
  }
}

async function leaveForRoom(games: GameReader, id: string, game: Game): Promise<void> {
  // A room's dice are fair, or real at a night. Other games load none of the code for rooms.
  if (game.isOver || (game.header.dice.kind !== "fair" && game.kind !== "night")) return;
  const { roomOfCopy } = await import("./room/room-of-copy.ts");
  const href = await roomOfCopy(games, id);
  if (href) await new Promise(() => location.replace(href));
}

async function lastPlayed(
  games: GameReader,
  kind: string,
  except?: string,
): Promise<string | undefined> {
  const { summaries } = await games.list();
  const [last] = summaries
    .filter(
      (summary) =>
        summary.kind === kind && !summary.daily && !summary.isRoomCopy && summary.dice !== "fair",
    )
    // The links to this page say "Yahtzee". A game on another card is carried on by its id.
    .filter(({ variant }) => kind !== "yahtzee" || !variant)
    .filter(({ id }) => id !== except)
    .sort((a, b) => b.updatedAt - a.updatedAt);
  return last && !last.isOver ? last.id : undefined;
}
