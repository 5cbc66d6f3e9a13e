import type { Game } from "@rattlecup/engine";
import { LocalTable, type LocalTableOptions } from "@rattlecup/table/local/local-table";
import type { Table, TableView } from "@rattlecup/table/table";
import { useLayoutEffect, useState, useSyncExternalStore } from "react";
import { useShell } from "../app/context.ts";

/** A game to be played at this keyboard: a new one, or one that came out of the store. */
export type LocalGameProps<G extends Game> = Pick<
  LocalTableOptions<G>,
  "game" | "holds" | "isStored"
>;

/** What a table shows now. The component is drawn again whenever that changes. */
export function useView<G extends Game>(table: Table<G>): TableView<G> {
  return useSyncExternalStore(table.subscribe, table.getView);
}

/** Runs a game at this keyboard for as long as the component is shown. */
export function useLocalTable<G extends Game>(
  options: Omit<LocalTableOptions<G>, "store">,
): LocalTable<G> {
  const { store } = useShell();
  const [table] = useState(() => new LocalTable({ ...options, store }));
  useLayoutEffect(() => table.start(), [table]);
  return table;
}
