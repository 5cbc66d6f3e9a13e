const copyOf = (value) => JSON.parse(JSON.stringify(value));

/**
 * A GameStore in memory, which passes the same contract as the apps' real stores. Set `failure` to
 * make writes fail. Matches that share one store hear nothing of each other, and so can race.
 */
export function memoryStore(
  shared = { games: new Map(), holds: new Map(), removed: new Map(), watchers: new Set() },
) {
  const { games, holds, removed, watchers } = shared;

  /** Makes a change to a game, and tells the other copies unless it was refused. */
  function write(id, change) {
    if (store.failure) throw new Error(store.failure);
    if (change(games.get(id)) === false) return false;
    for (const watcher of watchers) {
      if (watcher.id === id && watcher.store !== store) watcher.listener();
    }
    return true;
  }

  const store = {
    games,
    failure: undefined,
    /** The same games, as another copy of the app has them. */
    anotherCopy: () => memoryStore(shared),
    add: async ({ entries, ...header }, summary) =>
      write(summary.id, (game) => {
        if (game) return false;
        removed.delete(summary.id);
        return games.set(summary.id, copyOf({ header, entries, summary }));
      }),
    append: async (at, entries, summary) =>
      write(summary.id, (game) => {
        if (game?.entries.length !== at) return false;
        return Object.assign(game, copyOf({ entries: [...game.entries, ...entries], summary }));
      }),
    replace: async ({ entries, ...header }, summary) =>
      write(
        summary.id,
        (game) => !!game && Object.assign(game, copyOf({ header, entries, summary })),
      ),
    async saveHolds(id, held) {
      write(id, () => holds.set(id, copyOf(held)));
    },
    async saveSummaries(summaries) {
      for (const summary of summaries) {
        write(
          summary.id,
          (game) =>
            game?.entries.length === summary.length && Object.assign(game, copyOf({ summary })),
        );
      }
    },
    async read(id, from = 0) {
      if (!games.has(id)) return undefined;
      const { header, entries } = games.get(id);
      return copyOf({ header, entries: entries.slice(from), holds: holds.get(id) });
    },
    async remove(ids, at) {
      for (const id of ids) {
        if (at !== undefined && games.get(id)?.entries.length !== at) continue;
        write(id, () => {
          holds.delete(id);
          return games.delete(id) && removed.set(id, Date.now());
        });
      }
    },
    removedAt: async (id) => removed.get(id),
    summaryOf: async (id) => (games.has(id) ? copyOf(games.get(id).summary) : undefined),
    list: async () => ({
      summaries: [...games.values()].map(({ summary }) => copyOf(summary)),
      problems: [],
    }),
    watch(id, listener) {
      const watcher = { id, listener, store };
      watchers.add(watcher);
      return () => void watchers.delete(watcher);
    },
  };
  return store;
}
