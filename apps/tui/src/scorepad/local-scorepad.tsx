import type { ScorepadGame } from "@rattlecup/engine/scorepad";
import { newGame } from "@rattlecup/table/new-game";
import type { ReactElement } from "react";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { playAgainKey } from "../game/game-screen.ts";
import { type LocalGameProps, useLocalTable, useView } from "../game/use-table.ts";
import { ScorepadScreen } from "./scorepad-screen.tsx";

/** Opens a score pad for real dice. */
export function play(props: LocalGameProps<ScorepadGame>): Opener {
  return () => <LocalScorepad {...props} />;
}

function LocalScorepad(props: LocalGameProps<ScorepadGame>): ReactElement {
  const { go } = useShell();
  const table = useLocalTable(props);
  const { game } = useView(table);
  const again = (): void => go(play({ game: newGame("scorepad", game.header.config) }));
  return <ScorepadScreen table={table} keys={[game.isOver && playAgainKey(again)]} />;
}
