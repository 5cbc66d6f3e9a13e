import { execFile } from "node:child_process";
import type { IncomingMessage } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { type Measurement, median, round } from "../measure.ts";
import { type LoadRoom, NAMES } from "./load.ts";

const MOVES_PER_SECOND = 200;
const SECONDS = 60;
const CONNECT_AT_ONCE = 10;
const LATE_DELIVERY_MS = 2000;

/** Holds a stream for every seat while the rooms move at a fixed rate, however the server copes. */
export async function steadyLoad(
  rooms: readonly LoadRoom[],
  pid: number | undefined,
): Promise<Measurement[]> {
  const open = new Set<IncomingMessage>();
  const delays: number[] = [];
  const errors: unknown[] = [];
  const onError = (error: unknown): void => void errors.push(error);
  const games = rooms.map((room) => ({
    room,
    moving: Promise.resolve(),
    /** For each move, when it was due and how many streams have yet to show it. */
    due: new Map<number, { time: number; waiting: number }>(),
  }));
  const connect = async ({ room, due }: (typeof games)[number]): Promise<void> => {
    const onEntry = (entry: number): void => {
      const move = due.get(entry);
      if (move && --move.waiting === 0) delays.push(performance.now() - move.time);
    };
    for (const seat of NAMES.keys()) await room.follow(seat, { open, onEntry, onError });
  };
  for (let done = 0; done < games.length; done += CONNECT_AT_ONCE) {
    await Promise.all(games.slice(done, done + CONNECT_AT_ONCE).map(connect));
  }
  const streams = open.size;

  const memory: Promise<number>[] = [];
  const moves = MOVES_PER_SECOND * SECONDS;
  const start = performance.now();
  for (let sent = 0; sent < moves; sent++) {
    const time = start + (sent * 1000) / MOVES_PER_SECOND;
    if (time > performance.now()) await delay(time - performance.now());
    if (sent % MOVES_PER_SECOND === 0) memory.push(megabytesOf(pid));
    const game = games[sent % games.length];
    if (!game) continue;
    game.moving = game.moving
      .then(() => {
        game.due.set(game.room.at, { time, waiting: NAMES.length });
        return game.room.move();
      })
      .catch(onError);
  }
  await Promise.all(games.map(({ moving }) => moving));
  await delay(LATE_DELIVERY_MS);
  const failures = errors.length + moves - delays.length;
  for (const stream of open) stream.removeAllListeners("end").destroy();

  const slowest = delays.toSorted((a, b) => a - b)[Math.floor(moves * 0.99)] ?? Infinity;
  const load = `${streams} streams in ${rooms.length} rooms, ${moves} moves in ${SECONDS} s`;
  const detail = [load, ...errors.slice(0, 1).map(String)].join("; the first: ");
  return [
    { name: "errors", value: failures, unit: "errors", atMost: 0, detail },
    {
      name: "most memory",
      value: Math.max(...(await Promise.all(memory))),
      unit: "MB",
      atMost: 600,
    },
    {
      name: "99% of moves reach every player within",
      value: slowest,
      unit: "ms",
      atMost: 150,
      detail: `median ${round(median(delays))} ms`,
    },
  ];
}

async function megabytesOf(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
}
