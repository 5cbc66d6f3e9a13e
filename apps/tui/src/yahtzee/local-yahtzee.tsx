import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { shareLine } from "@rattlecup/table/coach/daily";
import { yahtzeePilot } from "@rattlecup/table/coach/pilot";
import { newGame } from "@rattlecup/table/new-game";
import { type ReactElement, useLayoutEffect } from "react";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { DailyVerdict, useDailyResult } from "../daily/daily-result.tsx";
import { playAgainKey } from "../game/game-screen.ts";
import { type LocalGameProps, useLocalTable, useView } from "../game/use-table.ts";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

/** Opens a game of Yahtzee at this keyboard. */
export function play(props: LocalGameProps<YahtzeeGame>): Opener {
  return () => <LocalYahtzee {...props} />;
}

function LocalYahtzee(props: LocalGameProps<YahtzeeGame>): ReactElement {
  const { go, coach, setPartingLine } = useShell();
  const table = useLocalTable({ ...props, pilot: yahtzeePilot(coach) });
  const { game } = useView(table);
  const { daily } = game.header.meta;
  const result = useDailyResult(game);
  const share = result.value && shareLine(result.value);
  useLayoutEffect(() => {
    setPartingLine(share);
    return () => setPartingLine();
  }, [setPartingLine, share]);
  const again = (): void => go(play({ game: newGame("yahtzee", game.header.config) }));
  return (
    <YahtzeeScreen
      table={table}
      title={daily && `Daily game, ${daily}`}
      status={share}
      afterword={daily && <DailyVerdict {...result} />}
      keys={[game.isOver && playAgainKey(again)]}
    />
  );
}
