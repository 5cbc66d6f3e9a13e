import { utf8ToBytes } from "@noble/hashes/utils.js";
import { saveGame } from "@rattlecup/engine";
import { gameTitle } from "../games/words.ts";
import type { Settings } from "../settings/settings.ts";
import { extrasOf } from "../storage/extras.ts";
import { openGame } from "../storage/open.ts";
import type { GameReader } from "../storage/store.ts";
import type { GameSummary } from "../storage/summary.ts";
import { messageOf } from "../text/words.ts";
import { type About, FORMAT, MAX_BACKUP_SIZE, VERSION } from "./format.ts";
import { exportSettings } from "./transfer-settings.ts";

/** Everything on a device, as the text of one file. */
export interface Backup {
  readonly text: string;
  readonly games: number;
  /** A sentence for each setting or game that could not be read, and is left out. */
  readonly problems: readonly string[];
}

/** Gathers the settings and every game that has a move. `onProgress` hears how many are done. */
export async function writeBackup(
  store: GameReader,
  settings: Settings,
  onProgress?: (games: number) => void | Promise<void>,
): Promise<Backup> {
  const listing = await store.list();
  const { values, problems } = exportSettings(settings);
  problems.push(...listing.problems);
  const played = listing.summaries
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.startedAt - b.startedAt || a.id.localeCompare(b.id));
  const games: string[] = [];
  for (const summary of played) {
    try {
      games.push(await linesOf(store, summary));
    } catch (error) {
      problems.push(`${gameTitle(summary.kind)} ${summary.id}: ${messageOf(error)}`);
    }
    await onProgress?.(games.length);
  }
  const header = line({ format: FORMAT, version: VERSION, games: games.length });
  const parts = [header, line({ settings: values }), ...games];
  if (parts.reduce((size, part) => size + utf8ToBytes(part).length, 0) > MAX_BACKUP_SIZE) {
    throw new Error(`There is too much for one file: over ${MAX_BACKUP_SIZE / 2 ** 20} MB.`);
  }
  return { text: parts.join(""), games: games.length, problems };
}

async function linesOf(store: GameReader, summary: GameSummary): Promise<string> {
  const { id } = summary;
  const opened = await openGame(store, id);
  if (!opened) throw new Error("This game is listed, but its moves are gone.");
  const { game, holds } = opened;
  const held = holds?.at === game.length ? [...holds.held] : undefined;
  const about: About = { id, ...extrasOf(summary), held };
  return line({ about }) + saveGame(game);
}

function line(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
