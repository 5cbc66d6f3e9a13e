import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { newGame } from "@rattlecup/table/new-game";
import type { ReactElement } from "react";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { playAgainKey } from "../game/game-screen.ts";
import { type LocalGameProps, useLocalTable, useView } from "../game/use-table.ts";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

/** Opens a game of Yahtzee at this keyboard. */
export function play(props: LocalGameProps<YahtzeeGame>): Opener {
  return () => <LocalYahtzee {...props} />;
}

function LocalYahtzee(props: LocalGameProps<YahtzeeGame>): ReactElement {
  const { go } = useShell();
  const table = useLocalTable(props);
  const { game } = useView(table);
  const again = (): void => go(play({ game: newGame("yahtzee", game.header.config) }));
  return <YahtzeeScreen table={table} keys={[game.isOver && playAgainKey(again)]} />;
}
