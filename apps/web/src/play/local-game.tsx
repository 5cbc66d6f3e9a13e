import type { Game } from "@rattlecup/engine";
import { LocalTable } from "@rattlecup/table/local/local-table";
import { type ReactNode, useMemo } from "react";
import { browserStore } from "../storage/browser-store.ts";
import { Notice } from "../ui/notice.tsx";
import { EarlyTap } from "./early-tap.tsx";
import { type TableSource, useStoredTable } from "./use-stored-table.ts";
import { useTableView } from "./use-table-view.ts";

/** What {@link LocalGame} hands to the screen that it draws. */
export interface LocalPlay<G extends Game> {
  readonly table: LocalTable<G>;
  readonly game: G;
  readonly status: ReactNode;
  readonly start: (game: G) => void;
}

interface LocalGameProps<G extends Game> {
  readonly source: TableSource<G>;
  /** The unplayed game that the static page shows until the real one is open. */
  readonly standIn: G;
  readonly children: (play: LocalPlay<G>) => ReactNode;
}

/** A game kept in this browser, on the screen from the first paint. */
export function LocalGame<G extends Game>({
  source,
  standIn,
  children,
}: LocalGameProps<G>): ReactNode {
  const stored = useStoredTable(source);
  const idle = useMemo(() => new LocalTable({ game: standIn, store: browserStore }), [standIn]);
  const table = stored.table ?? idle;
  const { game } = useTableView(table);
  const isUnplayed = game.length === 0;
  const status = stored.problem && isUnplayed && (
    <Notice>{stored.problem} Here is a new game.</Notice>
  );
  return (
    <div aria-busy={stored.isLoading}>
      <EarlyTap isLoading={stored.isLoading} isUnplayed={isUnplayed} />
      {children({ table, game, status, start: stored.start })}
    </div>
  );
}
