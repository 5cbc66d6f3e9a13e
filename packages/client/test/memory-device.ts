import { gameLabel } from "../src/storage/index.ts";
import { memorySettings } from "./memory-settings.ts";
import { memoryStore } from "./memory-store.ts";

/** A Ledger in memory. */
export function memoryLedger() {
  const [marks, notes] = [new Map(), new Map()];
  let latest = 0;
  return {
    marks,
    notes,
    unsent: async () => [...marks.keys()],
    async mark(labels) {
      for (const label of labels) marks.set(label, String(++latest));
    },
    markOf: async (label) => marks.get(label),
    unmark: async (label, mark) => void (marks.get(label) === mark && marks.delete(label)),
    noted: async () => [...notes.keys()],
    read: async (label) => structuredClone(notes.get(label)),
    write: async (label, note) => void notes.set(label, structuredClone(note)),
  };
}

/** A whole device in memory, whose store marks the games that change. */
export function memoryDevice() {
  const [store, ledger, tickets] = [memoryStore(), memoryLedger(), new Map()];
  const idsIn = {
    add: (_, { id }) => [id],
    append: (_, __, { id }) => [id],
    replace: (_, { id }) => [id],
    remove: (ids) => ids,
  };
  for (const [method, ids] of Object.entries(idsIn)) {
    const write = store[method];
    store[method] = (...given) => {
      void ledger.mark(ids(...given).map(gameLabel));
      return write(...given);
    };
  }
  const seats = {
    on: (server) => [...tickets.values()].filter((ticket) => ticket.server === server),
    save: (ticket) => void tickets.set(ticket.code, ticket),
  };
  const { settings, values } = memorySettings();
  return { store, ledger, seats, settings, values };
}
