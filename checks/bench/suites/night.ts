import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { newNight, nextMove } from "@rattlecup/client/games/night";
import { LocalMatch } from "@rattlecup/client/match";
import {
  MAX_NIGHT_PLAYERS,
  type NightGame,
  type NightMove,
  tablesFor,
} from "@rattlecup/engine/night";
import { createCoach } from "../../../apps/tui/src/platform/coach/create-coach.ts";
import { FileStore } from "../../../apps/tui/src/platform/storage/file-store.ts";
import { chromiumOptions, PHONE } from "../../../apps/web/e2e/support/browser.ts";
import { openGame } from "../../../apps/web/e2e/support/play.ts";
import { CHANNEL_NAME } from "../../../apps/web/src/platform/storage/changes.ts";
import { Site } from "../../e2e/rooms/site.ts";
import { type Measurement, ratio, time } from "../measure.ts";

const LAST_ROUND = 24;
const TABLES = tablesFor(MAX_NIGHT_PLAYERS);
const players = Array.from({ length: MAX_NIGHT_PLAYERS }, (_, number) => `Player ${number + 1}`);

/** Whether a move, saved to disk, costs more at the end of the largest night than at its start. */
export async function run(): Promise<Measurement[]> {
  const home = mkdtempSync(join(tmpdir(), "rattlecup-bench-"));
  const lastAgainstFirst = async (realDice: boolean): ReturnType<typeof ratio> => {
    const last = await timerFor(home, nightAt(LAST_ROUND, realDice));
    const first = await timerFor(home, nightAt(1, realDice));
    return ratio(last, first, TABLES);
  };
  try {
    return [
      {
        name: "a saved result of 100 players, round 24 against round 1",
        ...(await lastAgainstFirst(true)),
        atMost: 2,
      },
      {
        name: "a saved roll of 100 players, round 24 against round 1",
        ...(await lastAgainstFirst(false)),
        atMost: 2,
      },
      { name: "a result tapped in on the site, likewise", ...(await onTheSite()), atMost: 2 },
    ];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Stores a night, and returns a way to time its next move until that is on disk. */
async function timerFor(home: string, game: NightGame): Promise<() => Promise<number>> {
  const match = new LocalMatch({ game, store: new FileStore(home), coach: createCoach() });
  const stop = match.start();
  await match.settled();
  stop();
  return () => {
    const move = moveIn(match.getView().game);
    return time(async () => {
      const refusal = match.play(move);
      await match.settled();
      const fault = refusal?.message ?? match.getView().notice;
      if (fault) throw new Error(fault);
    });
  };
}

async function onTheSite(): ReturnType<typeof ratio> {
  const browser = await chromium.launch(chromiumOptions());
  const site = await Site.start();
  const timerAt = async (round: number): Promise<() => Promise<number>> => {
    const page = await browser.newPage({ ...PHONE, baseURL: site.url, serviceWorkers: "block" });
    await openGame(page, nightAt(round, true));
    let table = 0;
    return () => timeResult(page, table++);
  };
  try {
    return await ratio(await timerAt(LAST_ROUND), await timerAt(1), TABLES);
  } finally {
    await browser.close();
    await site.remove();
  }
}

/** The time from pressing a table's winner until the page tells other tabs that it is stored. */
function timeResult(page: Page, table: number): Promise<number> {
  const winner = page.locator("[aria-label$='they won']").nth(2 * table);
  return winner.evaluate(async (button: HTMLElement, name) => {
    const channel = new BroadcastChannel(name);
    const start = performance.now();
    button.click();
    await new Promise((resolve) => channel.addEventListener("message", resolve));
    channel.close();
    return performance.now() - start;
  }, CHANNEL_NAME);
}

function nightAt(round: number, realDice: boolean): NightGame {
  let game = newNight({ players, realDice });
  while (game.state.rounds.length < round) game = game.after(moveIn(game));
  return game;
}

/** The next move, with scores and a Bunco if it is a report. */
function moveIn(game: NightGame): NightMove {
  const move = nextMove(game);
  if (move.type !== "report") return move;
  const roller = game.state.rounds.at(-1)?.tables[move.table - 1]?.seats[0] ?? 0;
  return { ...move, scores: [23, 9], buncos: [roller] };
}
