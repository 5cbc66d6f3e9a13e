import { type GameStore, type Listing, openGame, summarize } from "@rattlecup/client/storage";
import { count, messageOf } from "@rattlecup/client/text";
import { useState } from "react";
import type { Binding } from "../../ui/bindings.ts";
import type { Confirmation } from "../../ui/confirm-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { describeGame } from "./describe.ts";
import type { HistoryRow } from "./pages.ts";

/** What the history says under its list. */
export interface Message {
  readonly status?: string;
  readonly notice?: string;
}

interface ManagingHooks {
  readonly ask: (confirmation: Confirmation) => void;
  readonly say: (message: Message) => void;
  readonly show: (listing: Listing) => void;
}

/** The keys that delete, give up or take up the game under the cursor, and that clear the history. */
export function useManaging(
  { game, problem }: Partial<HistoryRow>,
  { ask, say, show }: ManagingHooks,
): Record<"deleteKey" | "giveUpKey" | "undoKey" | "clearKey", Binding | false> {
  const { store } = useShell();
  // A game that is given up moves to another page, and `u` must still find it.
  const [justGivenUp, setJustGivenUp] = useState<string>();
  const change = async (task: () => Promise<void>, status: string): Promise<void> => {
    const message = await task().then(
      () => ({ status }),
      (error: unknown) => ({ notice: messageOf(error) }),
    );
    show(await store.list());
    say(message);
  };
  const askToDelete = (ids: readonly string[], question: string, detail: string): void => {
    const run = (): void => {
      setJustGivenUp(undefined);
      void change(() => store.remove(ids), `Deleted ${count(ids.length, "game")}.`);
    };
    ask({ question, detail, verb: "delete", run });
  };
  const withIds = (task: (ids: string[]) => void) => (): void => {
    try {
      task(store.ids());
    } catch (error) {
      say({ notice: messageOf(error) });
    }
  };
  const deleteRow = (ids: readonly string[]): void => {
    const id = game?.id ?? ids.find((id) => problem?.startsWith(`${store.pathOf(id)}: `));
    if (id) askToDelete([id], "Delete this game?", game ? describeGame(game) : (problem ?? ""));
  };
  const clear = (ids: readonly string[]): void => {
    const detail = `That deletes ${count(ids.length, "game")}, finished or not. To keep a copy, cancel and press a.`;
    if (ids.length > 0) askToDelete(ids, "Clear the history?", detail);
  };
  const givenUp = game?.isGivenUp && game.dice !== "fair" ? game.id : justGivenUp;

  return {
    deleteKey: (game ?? problem) !== undefined && {
      keys: ["d", "delete"],
      label: "delete",
      help: "delete the game, after asking",
      run: withIds(deleteRow),
    },
    giveUpKey: game?.isOver === false &&
      game.dice !== "fair" && {
        keys: ["g"],
        label: "give up",
        help: "give up the game, with no result",
        run() {
          setJustGivenUp(game.id);
          void change(
            () => setGivenUp(store, game.id, true),
            "Given up. Press u to take it up again.",
          );
        },
      },
    undoKey: givenUp !== undefined && {
      keys: ["u"],
      label: "take up",
      help: "take up again the game that was given up",
      run() {
        setJustGivenUp(undefined);
        void change(() => setGivenUp(store, givenUp, false), "It is under Unfinished again.");
      },
    },
    clearKey: {
      keys: ["c"],
      label: "clear",
      help: "delete every game, after asking",
      run: withIds(clear),
    },
  };
}

async function setGivenUp(store: GameStore, id: string, isGivenUp: boolean): Promise<void> {
  const { game } = (await openGame(store, id)) ?? {};
  if (!game) throw new Error("That game's file is gone.");
  if (game.isGivenUp === isGivenUp) return;
  const outcome = isGivenUp ? game.giveUp() : game.undo();
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  const isStored = await store.append(game.length, [outcome.entry], summarize(outcome.game));
  if (!isStored) throw new Error("That game has just moved on in another window.");
}
