import type { BuncoGame } from "@rattlecup/engine/bunco";
import { buncoPilot } from "@rattlecup/table/local/pilot";
import { newGame } from "@rattlecup/table/new-game";
import type { ReactElement } from "react";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { playAgainKey } from "../game/game-screen.ts";
import { type LocalGameProps, useLocalTable, useView } from "../game/use-table.ts";
import { BuncoScreen } from "./bunco-screen.tsx";

type LocalBuncoProps = LocalGameProps<BuncoGame> & { readonly autoRoll?: boolean };

/** Opens a game of quick Bunco at this keyboard. */
export function play(props: LocalBuncoProps): Opener {
  return () => <LocalBunco {...props} />;
}

function LocalBunco(props: LocalBuncoProps): ReactElement {
  const { go } = useShell();
  const table = useLocalTable({ ...props, pilot: buncoPilot });
  const { game, autoRoll } = useView(table);
  const again = (): void => go(play({ game: newGame("bunco", game.header.config), autoRoll }));
  return <BuncoScreen table={table} keys={[game.isOver && playAgainKey(again)]} />;
}
