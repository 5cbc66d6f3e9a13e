import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { forkGame, summarize } from "@rattlecup/client/storage";
import { FileStore } from "../../../apps/tui/src/platform/storage/file-store.ts";
import { copyAt } from "../../../apps/tui/src/platform/sync/copy.ts";
import { Site } from "../../e2e/rooms/site.ts";
import { type Measurement, ratio, round, type Suite, time } from "../measure.ts";

const [FEW, MANY] = [50, 5000];
const ROUNDS = 21;

/** A joined terminal: how long it took to fill its copy and to restore that, and tasks to time. */
interface Joined {
  readonly upload: number;
  readonly restore: number;
  readonly save: () => Promise<number>;
  readonly visit: () => Promise<number>;
}

/** What a sealed copy costs as it grows, with the terminal's files and the site's server on SQLite. */
export const run: Suite = async () => {
  const folder = mkdtempSync(join(tmpdir(), "rattlecup-"));
  const sites: Site[] = [];
  // Each has a server of its own, so that the database is as small or as large as the copy.
  const withGames = async (games: number): Promise<Joined> => {
    const site = await Site.start();
    sites.push(site);
    return joined(join(folder, String(games)), site.url, games);
  };
  try {
    const [few, many] = [await withGames(FEW), await withGames(MANY)];
    const perGame = (name: string, task: "upload" | "restore"): Measurement => ({
      name: `${name} of 5,000 games, for each game, against 50`,
      value: many[task] / MANY / (few[task] / FEW),
      unit: "×",
      atMost: 2,
      detail: `${round(many[task] / 1000)} s against ${round(few[task] / 1000)} s in all`,
    });
    return [
      {
        name: "Saving one game with 5,000 stored, against 50",
        atMost: 2,
        ...(await ratio(many.save, few.save, ROUNDS)),
      },
      {
        name: "A visit with nothing new and 5,000 stored, against 50",
        atMost: 2,
        ...(await ratio(many.visit, few.visit, ROUNDS)),
      },
      perGame("The first upload", "upload"),
      perGame("A full restore", "restore"),
    ];
  } finally {
    for (const site of sites) await site.remove();
    rmSync(folder, { recursive: true });
  }
};

async function joined(home: string, server: string, games: number): Promise<Joined> {
  const [store, copy, empty] = [new FileStore(home), copyAt(home), copyAt(`${home}-empty`)];
  let game = newGame("yahtzee", { players: ["Ann"] });
  while (!game.isOver) game = game.after(game.legalMoves().at(-1) ?? { type: "roll", keep: [] });
  let added = 0;
  const add = (): Promise<boolean> => {
    const next = forkGame(game, `game-${added++}`);
    return store.add(next.toRecord(), summarize(next));
  };
  const sync = async (items: number, which = copy): Promise<void> => {
    const done = await which.sync();
    if (!done || done.sent.size + done.taken.size !== items)
      throw new Error("The sync fell short.");
  };
  while (added < games) await add();
  copy.begin(server);
  empty.begin(server, copy.membership.copy?.key);
  return {
    upload: await time(() => sync(games)),
    restore: await time(() => sync(games, empty)),
    save: () => time(() => add().then(() => sync(1))),
    visit: () => time(() => sync(0)),
  };
}
