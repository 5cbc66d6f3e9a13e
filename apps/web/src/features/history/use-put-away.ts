import type { GameSummary } from "@rattlecup/client/storage";
import { useMemo, useState } from "react";
import { deleteWithCopies, giveUp, type Undo } from "../../platform/storage/delete-or-give-up.ts";

const WAYS = { Deleted: deleteWithCopies, "Given up": giveUp } as const;

/** How a game was put away, as its row says it. */
export type Way = keyof typeof WAYS;

interface PutAway {
  /** The game as it was listed before. */
  readonly summary: GameSummary;
  readonly way: Way;
  readonly undo: Undo;
}

/** The games that were deleted or given up since the page opened. */
export interface PuttingAway {
  /** The games to list. One that was put away is there as it was, so that its row stays in place. */
  readonly listed: readonly GameSummary[];
  readonly wayOf: (id: string) => Way | undefined;
  readonly putAway: (summary: GameSummary, way: Way) => Promise<void>;
  readonly bringBack: (id: string) => Promise<void>;
  /** Gives up every chance to undo. */
  readonly forget: () => void;
}

/** Deletes and gives up games, and remembers how to undo each. */
export function usePutAway(
  summaries: readonly GameSummary[],
  refresh: () => Promise<void>,
): PuttingAway {
  const [done, setDone] = useState<readonly PutAway[]>([]);
  const { away, listed } = useMemo(() => {
    const away = new Map(
      done.filter((one) => isStillAway(one, summaries)).map((one) => [one.summary.id, one]),
    );
    const others = summaries.filter(({ id }) => !away.has(id));
    return { away, listed: [...others, ...[...away.values()].map(({ summary }) => summary)] };
  }, [done, summaries]);
  const without = (all: readonly PutAway[], id: string): PutAway[] =>
    all.filter(({ summary }) => summary.id !== id);

  return {
    listed,
    wayOf: (id) => away.get(id)?.way,
    async putAway(summary, way) {
      const undo = await WAYS[way](summary);
      setDone((all) => [...without(all, summary.id), { summary, way, undo }]);
      await refresh();
    },
    async bringBack(id) {
      await away.get(id)?.undo();
      await refresh();
      setDone((all) => without(all, id));
    },
    forget: () => setDone([]),
  };
}

/** A file or another tab may have brought the game back. */
function isStillAway({ summary, way }: PutAway, summaries: readonly GameSummary[]): boolean {
  const now = summaries.find(({ id }) => id === summary.id);
  return way === "Deleted" ? !now : now?.isGivenUp === true;
}
