import type { Game } from "@rattlecup/engine";
import type { Table, TableView } from "@rattlecup/table/table";
import { useSyncExternalStore } from "react";

/** What a table shows now. The component is drawn again whenever that changes. */
export function useTableView<G extends Game>(table: Table<G>): TableView<G> {
  return useSyncExternalStore(table.subscribe, table.getView, table.getView);
}
