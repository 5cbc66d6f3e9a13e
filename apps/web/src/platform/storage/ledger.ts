import type { Ledger } from "@rattlecup/client/sync";
import { newMark, withDatabase } from "./database.ts";

/** What this browser notes about its sealed copy. It is beside the games, so they are erased together. */
export const browserLedger: Ledger = {
  unsent: () => withDatabase((database) => database.getAllKeys("marks")),

  mark: (labels) =>
    withDatabase(async (database) => {
      const { store, done } = database.transaction("marks", "readwrite");
      await Promise.all([...labels.map((label) => store.put(newMark(), label)), done]);
    }),

  markOf: (label) => withDatabase((database) => database.get("marks", label)),

  unmark: (label, mark) =>
    withDatabase(async (database) => {
      const { store, done } = database.transaction("marks", "readwrite");
      const unmarking = store
        .get(label)
        .then((now) => (now === mark ? store.delete(label) : undefined));
      await Promise.all([unmarking, done]);
    }),

  noted: () => withDatabase((database) => database.getAllKeys("notes")),

  read: (label) => withDatabase((database) => database.get("notes", label)),

  async write(label, note) {
    await withDatabase((database) => database.put("notes", note, label));
  },
};
