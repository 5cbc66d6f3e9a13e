import type { Entry, Game } from "@rattlecup/engine";
import type { Table } from "@rattlecup/table/table";
import { useMemo } from "react";

/** The game's latest entry, unless it was already there when the table was opened. */
export function useNewEntry<G extends Game>(table: Table<G>, game: G): Entry | undefined {
  const lengthAtOpening = useMemo(() => table.getView().game.length, [table]);
  return game.length > lengthAtOpening ? game.entries(game.length - 1)[0] : undefined;
}
