/**
 * A GameStore in memory, shared by the matches of one test. The apps test their real stores. Set
 * `failure` to make writes fail.
 */
export function memoryStore() {
  const games = new Map();
  const write =
    (change) =>
    async (...args) => {
      if (store.failure) throw new Error(store.failure);
      return change(...structuredClone(args));
    };
  const watchers = new Set();
  const store = {
    games,
    failure: undefined,
    add: write(({ entries, ...header }, summary) => {
      if (games.has(summary.id)) return false;
      games.set(summary.id, { header, entries, summary });
      return true;
    }),
    append: write((at, entries, summary) => {
      const game = games.get(summary.id);
      if (game?.entries.length !== at) return false;
      game.entries.push(...entries);
      game.summary = summary;
      return true;
    }),
    saveHolds: write((id, holds) => Object.assign(games.get(id), { holds })),
    saveSummary: write((summary) => Object.assign(games.get(summary.id), { summary })),
    read: async (id, from = 0) =>
      games.get(id) && { ...games.get(id), entries: games.get(id).entries.slice(from) },
    list: async () => ({
      summaries: [...games.values()].map(({ summary }) => summary),
      problems: [],
    }),
    watch(_id, listener) {
      watchers.add(listener);
      return () => watchers.delete(listener);
    },
    /** Delivers the news of changes, which a test holds back to make copies race. */
    notify: () => [...watchers].map((listener) => listener()),
  };
  return store;
}
