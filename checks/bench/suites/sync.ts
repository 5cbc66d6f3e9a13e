import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { FileStore } from "../../../apps/tui/src/platform/storage/file-store.ts";
import { copyAt } from "../../../apps/tui/src/platform/sync/copy.ts";
import { chromiumOptions } from "../../../apps/web/e2e/support/browser.ts";
import { Site } from "../../e2e/rooms/site.ts";
import { type Measurement, ratio, round, type Suite, time } from "../measure.ts";
import { prepare, syncExactly, type Task } from "../sync/tasks.ts";

const [FEW, MANY] = [50, 5000];
const ROUNDS = 21;

/** A device with a copy of its games. Only a terminal is restored too. */
interface Device {
  readonly time: (task: Task) => Promise<number>;
  readonly restore?: () => Promise<void>;
}

type NewDevice = (server: string, games: number) => Promise<Device>;

/** What a sealed copy costs as it grows, with each app's own storage and the site's server on SQLite. */
export const run: Suite = async () => {
  const folder = mkdtempSync(join(tmpdir(), "rattlecup-"));
  const browser = await chromium.launch(chromiumOptions());
  const newTerminal: NewDevice = async (server, games) => {
    const home = join(folder, String(games));
    const [copy, empty] = [copyAt(home), copyAt(`${home}-empty`)];
    const time = await prepare(new FileStore(home), copy, server, games);
    empty.begin(server, copy.membership.copy?.key);
    return { time, restore: () => syncExactly(empty, games) };
  };
  const newBrowser: NewDevice = async (server, games) => {
    const page = await browser.newPage();
    // A blank page on the site has its storage, and none of its scripts, which would sync by themselves.
    await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(`${server}/blank`);
    await page.unrouteAll();
    await page.evaluate(pageScript());
    await page.evaluate(`prepare(${games})`);
    return { time: (task) => page.evaluate<number>(`timeTask("${task}")`) };
  };
  try {
    return [...(await measure("Terminal", newTerminal)), ...(await measure("Browser", newBrowser))];
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
};

async function measure(app: string, newDevice: NewDevice): Promise<Measurement[]> {
  // Each has a server of its own, so that the database is as small or as large as the copy.
  const sites = [await Site.start(), await Site.start()] as const;
  try {
    const [few, many] = [await newDevice(sites[0].url, FEW), await newDevice(sites[1].url, MANY)];
    const perGame = (name: string, small: number, large: number): Measurement => ({
      name: `${name}, for each game`,
      value: large / MANY / (small / FEW),
      unit: "×",
      detail: `${round(large / 1000)} s against ${round(small / 1000)} s in all`,
    });
    const compare = async (name: string, task: Task): Promise<Measurement> => ({
      name,
      ...(await ratio(
        () => many.time(task),
        () => few.time(task),
        ROUNDS,
      )),
    });
    const figures = [
      perGame("the first upload", await few.time("upload"), await many.time("upload")),
      ...(few.restore && many.restore
        ? [perGame("a full restore", await time(few.restore), await time(many.restore))]
        : []),
      await compare("saving one game", "save"),
      await compare("a visit with nothing new", "visit"),
    ];
    return figures.map((figure) => ({
      ...figure,
      name: `${app} with 5,000 games against 50: ${figure.name}`,
      atMost: 2,
    }));
  } finally {
    for (const site of sites) await site.remove();
  }
}

function pageScript(): string {
  const entryPoints = [join(import.meta.dirname, "../sync/page.ts")];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, write: false });
  return outputFiles.map(({ text }) => text).join("");
}
