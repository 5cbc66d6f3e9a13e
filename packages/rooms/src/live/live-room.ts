import type { Room } from "@rattlecup/protocol";
import { Rejection } from "../errors.ts";
import { isComputersTurn } from "../play/computer.ts";
import type { Store } from "../storage/store.ts";
import type { Change } from "./change.ts";
import type { Decision } from "./log.ts";
import { type Log, rowFor } from "./log.ts";

/** Who is told of a room's changes. */
export interface ChangeHooks {
  /** For every change, whichever process made it. */
  onChange(live: LiveRoom): void;
  /** For a change that this process stored, so that only one process acts on it. */
  onStored(live: LiveRoom): void;
}

/** A room that this process has in memory. The database has the last word on it. */
export class LiveRoom {
  readonly log: Log;
  readonly #store: Store;
  readonly #hooks: ChangeHooks;
  #queue: Promise<unknown> = Promise.resolve();
  #nextRead: Promise<unknown> | undefined;

  constructor(log: Log, store: Store, hooks: ChangeHooks) {
    this.log = log;
    this.#store = store;
    this.#hooks = hooks;
  }

  get room(): Room {
    return this.log.room;
  }

  /**
   * Stores a change, and only then lets anyone see it. The change is decided on this process's copy
   * of the room. If that copy turns out to be out of date, it is refreshed and the change is
   * decided again.
   */
  change(decide: Decision): Promise<Room> {
    return this.#inTurn(async () => {
      for (;;) {
        try {
          const change = decide(this.log);
          if (change && (await this.#append(change))) return this.room;
          if (!(await this.#read()) && !change) return this.room;
        } catch (error) {
          if (!(error instanceof Rejection && (await this.#read()))) throw error;
        }
      }
    });
  }

  /** Reads what other processes have stored. Callers who ask together share one query. */
  async catchUp(): Promise<void> {
    this.#nextRead ??= this.#inTurn(() => {
      this.#nextRead = undefined;
      return this.#read();
    });
    await this.#nextRead;
  }

  /** Like {@link LiveRoom.catchUp}, but asks nothing if the event with that id is here by then. */
  async reach(id: number): Promise<void> {
    await this.#inTurn(async () => this.room.length < id && this.#read());
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #append(change: Change): Promise<boolean> {
    const row = rowFor(this.room.code, this.room.length + 1, change);
    const step = this.log.after(row);
    if (!(await this.#store.append({ row, isComputersTurn: isComputersTurn(step.room) })))
      return false;
    this.log.add(row, step);
    this.#hooks.onChange(this);
    this.#hooks.onStored(this);
    return true;
  }

  async #read(): Promise<boolean> {
    const rows = await this.#store.eventsAfter(this.room.code, this.room.length);
    for (const row of rows) this.log.add(row);
    if (rows.length > 0) this.#hooks.onChange(this);
    return rows.length > 0;
  }
}
