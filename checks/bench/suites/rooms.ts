import { startPostgres } from "../../../packages/rooms/e2e/postgres.ts";
import { Site } from "../../e2e/rooms/site.ts";
import { type Measurement, median, round, type Suite, time } from "../measure.ts";
import { HttpClient, LoadRoom } from "../rooms/load.ts";
import { steadyLoad } from "../rooms/steady.ts";

const ROOMS = 500;
const CALLERS = 50;
const REQUESTS_PER_BURST = 2000;
const BURSTS = 5;

/** One process of the site's own server under load over loopback, on each database. */
export const run: Suite = async () => {
  const sqlite = await measure("SQLite", {});
  const postgres = await startPostgres();
  try {
    return [...sqlite, ...(await measure("PostgreSQL", { DATABASE_URL: postgres.url }))];
  } finally {
    await postgres.remove();
  }
};

async function measure(database: string, env: NodeJS.ProcessEnv): Promise<Measurement[]> {
  const site = await Site.start({ ...env, RATTLECUP_MAX_ROOMS_PER_HOUR: String(10 * ROOMS) });
  try {
    const caller = new HttpClient(site.url);
    const rooms: LoadRoom[] = [];
    await burst(ROOMS, async () => rooms.push(await LoadRoom.start(caller)));
    const steady = await steadyLoad(rooms, site.pid);
    const few = await peakRate(caller, rooms, ROOMS);
    await burst(9 * ROOMS, () => LoadRoom.start(caller));
    const many = await peakRate(caller, rooms, 10 * ROOMS);
    const kept = {
      name: "the second of those against the first",
      value: many.value / few.value,
      unit: "×",
      // Unchanged is 1. The rest is room for noise: a scan of every room would give 0.1.
      atLeast: 2 / 3,
    };
    return [...steady, few, many, kept].map((one) => ({
      ...one,
      name: `${database}: ${one.name}`,
    }));
  } finally {
    await site.remove();
  }
}

/** Moves and empty requests take turns, so that a busy moment on the machine slows both. */
async function peakRate(
  caller: HttpClient,
  rooms: LoadRoom[],
  stored: number,
): Promise<Measurement> {
  const move = async (): Promise<void> => {
    const room = rooms.shift();
    await room?.move();
    if (room) rooms.push(room);
  };
  const rate = async (task: () => Promise<unknown>): Promise<number> =>
    (REQUESTS_PER_BURST * 1000) / (await time(() => burst(REQUESTS_PER_BURST, task)));
  const [moves, empties]: [number[], number[]] = [[], []];
  for (let done = 0; done < BURSTS; done++) {
    moves.push(await rate(move));
    empties.push(await rate(() => caller.ask("health/alive")));
  }
  return {
    name: `peak moves against an empty Next route, ${stored} rooms stored`,
    value: median(moves) / median(empties),
    unit: "×",
    atLeast: 1 / 3,
    detail: `${round(median(moves))} against ${round(median(empties))} a second`,
  };
}

/** Does a task a number of times, with every caller starting the next as soon as it can. */
async function burst(times: number, task: () => Promise<unknown>): Promise<void> {
  let left = times;
  const work = async (): Promise<void> => {
    while (left-- > 0) await task();
  };
  await Promise.all(Array.from({ length: CALLERS }, work));
}
