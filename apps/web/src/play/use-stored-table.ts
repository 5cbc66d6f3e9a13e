import type { Game } from "@rattlecup/engine";
import { LocalTable, type LocalTableOptions } from "@rattlecup/table/local/local-table";
import { idOf } from "@rattlecup/table/storage/summary";
import { useEffect, useState } from "react";
import { browserStore } from "../storage/browser-store.ts";
import { guardUnsaved } from "../storage/unsaved.ts";
import { findGame } from "./find-game.ts";

/** How a page gets its game. Define it outside the component: a new one opens the game afresh. */
export interface TableSource<G extends Game> {
  readonly kind: G["kind"];
  /** The id to open when the address names none, in place of the last game played. */
  readonly defaultId?: () => string;
  /** The game to start when there is none to carry on. Without it, the page gets no table. */
  readonly fresh?: () => G;
  /** The pilot and auto-roll for a game. */
  readonly options?: (game: G) => Pick<LocalTableOptions<G>, "pilot" | "autoRoll">;
}

/** A page's game, kept in this browser. */
export interface StoredTable<G extends Game> {
  /** True in the static page, and until storage has answered. */
  readonly isLoading: boolean;
  readonly table?: LocalTable<G>;
  /** Why the game that was asked for could not be opened. */
  readonly problem?: string;
  /** Puts a game from `newGame` on the table. The old one stays in storage. */
  readonly start: (game: G) => void;
}

/** Opens a stored game into a running table, and keeps `?game=` in the address pointing at it. */
export function useStoredTable<G extends Game>(source: TableSource<G>): StoredTable<G> {
  const [current, setCurrent] = useState<Pick<StoredTable<G>, "table" | "problem">>();
  const table = current?.table;

  useEffect(() => {
    let isWanted = true;
    void findGame<G>(source.kind, source.defaultId?.()).then(({ opened, problem }) => {
      if (!isWanted) return;
      const game = opened?.game ?? source.fresh?.();
      const stored = opened && { isStored: true, holds: opened.holds };
      setCurrent({ problem, table: game && tableFor(source, game, stored) });
    });
    return () => {
      isWanted = false;
    };
  }, [source]);

  useEffect(() => {
    if (!table) return;
    const stop = table.start();
    const unguard = guardUnsaved(table);
    void table.settled().then(() => {
      const { game, notice } = table.getView();
      history.replaceState(null, "", notice ? location.pathname : `?game=${idOf(game)}`);
    });
    return () => {
      stop();
      unguard();
    };
  }, [table]);

  const start = (game: G): void => {
    history.replaceState(null, "", location.pathname);
    setCurrent({ table: tableFor(source, game) });
  };
  return { ...current, isLoading: current === undefined, start };
}

function tableFor<G extends Game>(
  source: TableSource<G>,
  game: G,
  stored?: Pick<LocalTableOptions<G>, "isStored" | "holds">,
): LocalTable<G> {
  return new LocalTable({ game, store: browserStore, ...stored, ...source.options?.(game) });
}
