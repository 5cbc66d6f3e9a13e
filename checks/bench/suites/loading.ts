import { MAX_NIGHT_PLAYERS, type TableId } from "@rattlecup/engine/night";
import { MAX_MARKS } from "../../../packages/engine/src/night/moves.ts";
import type { EventRow } from "../../../packages/rooms/src/storage/store.ts";
import { type Measurement, ratio, type Suite, time } from "../measure.ts";
import { LogWriter, load } from "../rooms/logs.ts";

const ROUNDS = 24;
const RUNS = 5;

/** The longest name, in letters that are slow to compare. */
const longName = (number: number): string => String(number).padStart(40, "ệ");

/** The costliest rooms that we know of, each filled to a default limit. */
const WORST: Readonly<Record<string, () => EventRow[]>> = {
  renames() {
    const room = startedNight(longName);
    return room.fill((turn) =>
      room.enter({ move: { type: "rename", player: turn % 100, name: longName(100 + turn) } }),
    );
  },
  marks() {
    const room = playedNight(longName, 1);
    return room.fill((turn) => {
      const round = roundAt(turn % ROUNDS);
      const mark = { ...round, mark: "buncos", player: Math.floor(turn / ROUNDS) % 100 } as const;
      room.play({ type: "mark", ...mark });
      room.play({ type: "unmark", ...mark });
    });
  },
  "corrections of tables that are full of marks"() {
    const room = playedNight(longName, MAX_MARKS);
    return room.fill((turn) =>
      room.play({ type: "amend", ...roundAt(turn % ROUNDS), table: (turn % 25) + 1, winner: 1 }),
    );
  },
  "corrections that replace all of a table's marks"() {
    const room = playedNight(longName, MAX_MARKS);
    return room.fill((turn) => {
      const id = { ...roundAt(turn % ROUNDS), table: (turn % 25) + 1 };
      const seats = room.night.rounds[turn % ROUNDS]?.tables[id.table - 1]?.seats ?? [];
      const rollers = Array.from({ length: MAX_MARKS }, (_, mark) => seats[(turn + mark) % 3] ?? 0);
      room.play({ type: "correct", ...id, winner: 1, buncos: rollers, miniBuncos: rollers });
    });
  },
  "people leaving and arriving"() {
    const room = startedNight(longName);
    return room.fill(() => {
      room.play({ type: "leave", player: 99 });
      room.play({ type: "arrive", name: longName(99) });
    });
  },
  "fresh seatings of a round that is full of marks"() {
    const room = startedNight(longName);
    const round = roundAt(0);
    room.play({ type: "seat", ...round });
    for (let table = 1; table <= 25; table++) {
      report(room, { ...round, table }, MAX_MARKS);
      room.play({ type: "take-back", ...round, table });
    }
    return room.fill((turn) => {
      room.play(turn % 2 ? { type: "arrive", name: longName(99) } : { type: "leave", player: 99 });
      room.play({ type: "seat", ...round });
    });
  },
  "joins and removals"() {
    const room = new LogWriter("bunco");
    room.join("Ann");
    return room.fill((turn) => {
      room.join(longName(turn));
      room.add({ type: "removed", seat: turn + 1, by: 0 });
    });
  },
  "changes of set-up"() {
    const room = lobby(longName);
    return room.fill(() => room.add({ type: "configured", setup: room.log.room.setup }));
  },
  "passes and reclaims"() {
    const room = startedNight(longName);
    return room.fill((turn) => {
      const device = { type: "device", seat: turn % 100 } as const;
      room.add({ ...device, change: "passed", tokenHash: `pass ${turn}` });
      room.add({ ...device, change: "reclaimed", from: 0 });
    });
  },
  "a stand-in's rolls with the longest nonces, then hand-overs"() {
    const room = new LogWriter("bunco");
    for (let seat = 0; seat < 8; seat++) room.join(longName(seat), "ệ".repeat(256));
    room.add({ type: "started", seat: 0 });
    for (let seat = 0; seat < 8; seat++) room.add({ type: "handed-over", seat });
    return room.fill((turn) =>
      room.game.isOver
        ? room.add({ type: turn % 2 ? "returned" : "handed-over", seat: 0 })
        : room.play({ type: "roll" }),
    );
  },
};

/** How long the costliest rooms take to load, against a real night of 100. */
export const run: Suite = async () => {
  const real = playedNight((number) => `Player ${number}`, 0).rows;
  const figures: Measurement[] = [];
  for (const [name, write] of Object.entries(WORST)) {
    const rows = write();
    figures.push({
      name: `${name}, ${rows.length} events against a real night's ${real.length}`,
      ...(await ratio(timerFor(rows), timerFor(real), RUNS)),
      atMost: 10,
    });
  }
  return figures;
};

function timerFor(rows: readonly EventRow[]): () => Promise<number> {
  return () => time(() => load(rows));
}

function lobby(nameOf: (number: number) => string): LogWriter {
  const players = Array.from({ length: MAX_NIGHT_PLAYERS }, (_, number) => nameOf(number));
  const room = new LogWriter("night", { players });
  for (const name of players) room.join(name);
  return room;
}

function startedNight(nameOf: (number: number) => string): LogWriter {
  const room = lobby(nameOf);
  room.add({ type: "started", seat: 0 });
  return room;
}

/** Every table marks a mini Bunco in each round, and then reports with so many marks of each kind. */
function playedNight(nameOf: (number: number) => string, marks: number): LogWriter {
  const room = startedNight(nameOf);
  for (let index = 0; index < ROUNDS; index++) {
    const round = roundAt(index);
    room.play({ type: "seat", ...round });
    room.play({ type: "bell" });
    for (const [place, { seats }] of (room.night.rounds[index]?.tables ?? []).entries()) {
      room.play({ type: "mark", ...round, mark: "miniBuncos", player: seats[0] ?? 0 });
      report(room, { ...round, table: place + 1 }, marks);
    }
  }
  return room;
}

function report(room: LogWriter, id: TableId, marks: number): void {
  const seats = room.night.rounds.at(-1)?.tables[id.table - 1]?.seats ?? [];
  const rollers = Array.from({ length: marks }, (_, mark) => seats[mark % 4] ?? 0);
  const marked = marks > 0 && { buncos: rollers, miniBuncos: rollers };
  room.play({ type: "report", ...id, scores: [23, 9], ...marked });
}

function roundAt(index: number): { set: number; round: number } {
  return { set: Math.floor(index / 6) + 1, round: (index % 6) + 1 };
}
