import { Practice } from "@rattlecup/client/practice";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import { recoverGames } from "../../platform/storage/recover-games.ts";
import { settings } from "../../platform/storage/settings.ts";

/** A sitting of practice on this browser's games. Where those can't be read, it has only the solver's positions. */
export function browserPractice(): Practice {
  return new Practice({
    coach: browserCoach,
    store: {
      list: async () =>
        (await recoverGames()).list().catch(() => ({ summaries: [], problems: [] })),
      read: async (id) => (await recoverGames()).read(id),
    },
    settings,
  });
}
