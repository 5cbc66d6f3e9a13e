import type { Game } from "@rattlecup/engine";
import type { NightMove, NightState } from "@rattlecup/engine/night";
import type { Change } from "../../../packages/rooms/src/live/change.ts";
import { Log, rowFor } from "../../../packages/rooms/src/live/log.ts";
import { checkedSetup } from "../../../packages/rooms/src/play/lobby.ts";
import { commitmentTo } from "../../../packages/rooms/src/play/secrets.ts";
import { readSettings } from "../../../packages/rooms/src/settings.ts";
import type { EventRow } from "../../../packages/rooms/src/storage/store.ts";

const SECRET = "5".repeat(64);
const LIMITS = readSettings({});
/** The host can add a tenth to a full room. */
const WITH_RESERVE = 1.1;

/** Builds a room from its stored rows, as a server does when it first meets it. */
export function load([opening, ...rest]: readonly EventRow[]): Log {
  if (!opening) throw new Error("A room has at least one event.");
  const log = new Log(SECRET, opening, LIMITS);
  for (const row of rest) log.add(row);
  return log;
}

/** Writes a room's rows. The engine checks every one. */
export class LogWriter {
  readonly rows: EventRow[];
  readonly log: Log;

  constructor(game: "night" | "bunco", setup: object = {}) {
    const commitment = commitmentTo(SECRET);
    const opened: Change = { type: "opened", game, commitment, setup: checkedSetup(game, setup) };
    this.rows = [rowFor("BCDFGH", 1, opened)];
    this.log = load(this.rows);
  }

  /** The room's game, once it has started. */
  get game(): Game {
    if (!this.log.room.game) throw new Error("The game has not started.");
    return this.log.room.game;
  }

  /** The state of a room's night. */
  get night(): NightState {
    return this.game.state as NightState;
  }

  /** Stores a change. */
  add(change: Change): void {
    const row = rowFor("BCDFGH", this.rows.length + 1, change);
    this.log.add(row);
    this.rows.push(row);
  }

  /** Seats a person. */
  join(name: string, nonce?: string): void {
    const seat = this.log.room.nextSeat;
    this.add({ type: "joined", seat, name, nonce, tokenHash: `token ${seat}` });
  }

  /** Plays a move of the host's. */
  play(move: NightMove | { type: "roll" }): void {
    const outcome = this.game.play(move);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    this.enter(outcome.entry);
  }

  /** Stores an entry of the host's. */
  enter(entry: object): void {
    this.add({ type: "entry", entry, seat: 0, request: `[0,${this.rows.length}]` });
  }

  /** Repeats a step until the room has reached a default limit, and returns its rows. */
  fill(step: (turn: number) => void): EventRow[] {
    const { total } = this.log.shares;
    const hasSpace = (): boolean =>
      total.events < WITH_RESERVE * LIMITS.maxEvents &&
      total.bytes < WITH_RESERVE * LIMITS.maxRoomBytes;
    for (let turn = 0; hasSpace(); turn++) step(turn);
    return this.rows;
  }
}
