import { setImmediate as nextTurn } from "node:timers/promises";
import { writeBackup } from "@rattlecup/client/backup";
import { openGame } from "@rattlecup/client/storage";
import { count, messageOf } from "@rattlecup/client/text";
import type { Services } from "../../platform/services.ts";
import type { Binding } from "../../ui/bindings.ts";
import { exportBackup, exportGame } from "./export.ts";
import type { Message } from "./use-managing.ts";

const PROGRESS_STEP = 100;

/** The keys that write the game under the cursor, or everything, to a file. */
export function exportKeys(
  { store, settings }: Services,
  id: string | undefined,
  say: (message: Message) => void,
): { readonly exportKey: Binding | false; readonly exportAllKey: Binding } {
  const save = async (id: string): Promise<void> => {
    try {
      const opened = await openGame(store, id);
      if (!opened) throw new Error("That game's file is gone.");
      say({ status: `Written to ${exportGame(opened.game)}` });
    } catch (error) {
      say({ notice: messageOf(error) });
    }
  };
  const showProgress = async (games: number): Promise<void> => {
    if (games % PROGRESS_STEP > 0) return;
    say({ status: `${count(games, "game")} so far…` });
    // The store never waits for anything, so without this no frame would be drawn.
    await nextTurn();
  };
  const saveAll = async (): Promise<void> => {
    try {
      const backup = await writeBackup(store, settings, showProgress);
      const { games, problems } = backup;
      const path = exportBackup(backup);
      const [problem] = problems;
      const leftOut = count(problems.length, "thing");
      say(
        problem
          ? {
              notice: `Wrote ${count(games, "game")} to ${path}, but left out ${leftOut}. ${problem}`,
            }
          : { status: `Wrote ${count(games, "game")} and your settings to ${path}` },
      );
    } catch (error) {
      say({ notice: messageOf(error) });
    }
  };

  return {
    exportKey: id !== undefined && {
      keys: ["e"],
      label: "export",
      help: "write the game to a file in the current folder",
      run: () => void save(id),
    },
    exportAllKey: {
      keys: ["a"],
      label: "all",
      help: "write all games and the settings to one file there",
      run: () => void saveAll(),
    },
  };
}
