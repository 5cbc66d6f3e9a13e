import { type Cursor, indexSchema, MAX_BOX_LENGTH, type SealedItem } from "@rattlecup/protocol";
import * as v from "valibot";
import { ask } from "../online/http.ts";
import type { Access } from "../settings/sealed-copy.ts";
import { printable } from "../text/printable.ts";
import { Seal } from "./seal.ts";

const VERSION = 1;

/** See {@link Cursor}. */
export const cursorSchema = v.object({ reader: v.string(), revision: indexSchema });
const itemsSchema = v.array(v.object({ name: v.string(), box: v.string() }));
const contentsSchema = v.object({ version: v.number(), label: v.string(), value: v.unknown() });
const newsSchema = v.object({
  items: itemsSchema,
  cursor: cursorSchema,
  hasMore: v.boolean(),
  isAfresh: v.boolean(),
  isShared: v.boolean(),
});
const readSchema = v.object({ items: itemsSchema, answered: v.pipe(indexSchema, v.minValue(1)) });
const writtenSchema = v.object({
  cursor: cursorSchema,
  refused: v.array(v.string()),
  reason: v.optional(v.pipe(v.string(), v.maxLength(300), v.transform(printable))),
});

/** An item once it has been opened. It has no value if the copy has nothing under its label. */
export interface Item {
  readonly label: string;
  readonly value?: unknown;
  readonly isTooNew?: boolean;
}

/** What is new in a copy. `isAfresh` says that the server has begun again from its first item. */
export type News = Omit<v.InferOutput<typeof newsSchema>, "items"> & { readonly items: Item[] };

/** A copy on its server. Items are sealed on the way there, and opened on the way back. */
export class Remote {
  readonly #server: string;
  readonly #seal: Seal;
  readonly #signal: AbortSignal | undefined;

  constructor({ server, key }: Access, signal?: AbortSignal) {
    this.#server = server;
    this.#seal = new Seal(key);
    this.#signal = signal;
  }

  async news(cursor: Cursor | undefined): Promise<News> {
    const news = await this.ask("news", newsSchema, { cursor });
    return { ...news, items: this.#open(news.items) };
  }

  /** The items under the first labels, as many as one answer has room for. */
  async read(labels: readonly string[]): Promise<Item[]> {
    const names = labels.map((label) => this.#seal.nameFor(label));
    const { items, answered } = await this.ask("read", readSchema, { names });
    const found = new Map(this.#open(items).map((item) => [item.label, item]));
    return labels.slice(0, answered).map((label) => found.get(label) ?? { label });
  }

  /** Throws a sentence if the value is too large for an item. */
  seal(label: string, value: unknown): SealedItem {
    const name = this.#seal.nameFor(label);
    const box = this.#seal.close(name, { version: VERSION, label, value });
    if (box.length <= MAX_BOX_LENGTH) return { name, box };
    throw new Error(`It is over ${MAX_BOX_LENGTH / 1e6} MB, which is too large for the copy.`);
  }

  /** Rejects with the code `stale` if the copy has changed since the cursor. */
  write(cursor: Cursor, items: SealedItem[]): Promise<v.InferOutput<typeof writtenSchema>> {
    return this.ask("write", writtenSchema, { cursor, items });
  }

  /** Calls one of the routes under `/api/copy`. */
  ask<Answer>(route: string, schema: v.GenericSchema<unknown, Answer>, body = {}): Promise<Answer> {
    const call = { token: this.#seal.token, body, signal: this.#signal };
    return ask(`${this.#server}/api/copy/${route}`, schema, call);
  }

  /** A box that doesn't open is of no use to any device, so it counts as missing. */
  #open(items: readonly SealedItem[]): Item[] {
    return items.flatMap(({ name, box }) => {
      const contents = this.#seal.open(name, box);
      if (!v.is(contentsSchema, contents)) return [];
      return { ...contents, isTooNew: contents.version > VERSION };
    });
  }
}
