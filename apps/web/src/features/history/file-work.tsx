import { backupName, openFile, readBackup, writeBackup } from "@rattlecup/client/backup";
import { backfill } from "@rattlecup/client/coach";
import { historyCsv } from "@rattlecup/client/stats";
import { type GameSummary, type Imported, importGame, summarize } from "@rattlecup/client/storage";
import { count, messageOf } from "@rattlecup/client/text";
import { loadGame } from "@rattlecup/engine";
import type { ReactNode } from "react";
import { browserStore } from "../../platform/storage/browser-store.ts";
import { downloadText } from "../../platform/storage/download.ts";
import { recoverGames } from "../../platform/storage/recover-games.ts";
import { settings } from "../../platform/storage/settings.ts";
import { Notice } from "../../ui/notice.tsx";
import { gameHref } from "../../ui/routes.ts";
import { Problems, RestoredReport } from "./backup-report.tsx";

const CHUNK_SIZE = 2 ** 18;
const OUTCOMES: Readonly<Record<Imported["outcome"], string>> = {
  added: "is now in your history.",
  updated: "has brought your copy up to date.",
  "already-here": "was in your history already.",
};

/** Downloads every game and the settings as one file, and says how that went. */
export async function downloadEverything(onProgress: (games: number) => void): Promise<ReactNode> {
  try {
    const { text, games, problems } = await writeBackup(await recoverGames(), settings, onProgress);
    const name = backupName();
    // A browser may add an ending of its own to a type that it knows.
    downloadText(name, text, "application/octet-stream");
    return (
      <Notice>
        Your download holds {count(games, "game")}
        {problems.length === 0 && " and your settings"}: {name}
        {problems.length > 0 && <p>It leaves out what can't be read:</p>}
        <Problems problems={problems} />
      </Notice>
    );
  } catch (error) {
    return <Notice>Nothing was downloaded. {messageOf(error)}</Notice>;
  }
}

/** Downloads a row for each player in each game, once earlier releases' summaries are up to date. */
export async function downloadCsv(listed: readonly GameSummary[]): Promise<void> {
  let summaries = listed;
  for await (const filled of backfill(listed, { store: browserStore })) summaries = filled;
  downloadText("rattlecup-history.csv", historyCsv(summaries), "text/csv");
}

/** Takes in a backup or a saved game, from this site or the terminal, and says how that went. */
export async function importFile(
  file: File,
  onProgress: (games: number) => void,
): Promise<ReactNode> {
  try {
    const opened = await openFile(chunksOf(file), file.size);
    if (opened.kind === "backup") {
      const restored = await readBackup(opened.lines, browserStore, settings, onProgress);
      return <RestoredReport restored={restored} />;
    }
    const { game, outcome } = await importGame(browserStore, loadGame(opened.text));
    return (
      <Notice>
        {file.name} {OUTCOMES[outcome]} <a href={gameHref(summarize(game))}>Open the game</a>
      </Notice>
    );
  } catch (error) {
    return <Notice>{`${file.name} wasn't opened. ${messageOf(error)}`}</Notice>;
  }
}

// Safari can't loop over a file's own stream.
async function* chunksOf(file: File): AsyncIterable<Uint8Array> {
  for (let at = 0; at < file.size; at += CHUNK_SIZE) {
    yield new Uint8Array(await file.slice(at, at + CHUNK_SIZE).arrayBuffer());
  }
}
