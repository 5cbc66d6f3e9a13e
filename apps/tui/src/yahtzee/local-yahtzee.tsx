import { shareLine } from "@rattlecup/client/games/yahtzee";
import { newGame, withUsableNames } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { type ReactElement, useLayoutEffect } from "react";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { DailyVerdict, useDailyResult } from "../daily/daily-result.tsx";
import { playAgainKey } from "../game/game-screen.ts";
import type { LocalGameProps } from "../game/local-game-props.ts";
import { useLocalMatch } from "../game/use-match.ts";
import { useCopyKey } from "../ui/use-copy-key.ts";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

/** Opens a game of Yahtzee at this keyboard. */
export function play(props: LocalGameProps<YahtzeeGame>): Opener {
  return () => <LocalYahtzee {...props} />;
}

function LocalYahtzee(props: LocalGameProps<YahtzeeGame>): ReactElement {
  const { go, setPartingLine } = useShell();
  const match = useLocalMatch(props);
  const { game } = useMatchView(match);
  const { daily } = game.header.meta;
  const result = useDailyResult(game);
  const share = result.value && shareLine(result.value);
  useLayoutEffect(() => {
    setPartingLine(share);
    return () => setPartingLine();
  }, [setPartingLine, share]);
  const copyKey = useCopyKey(share, "result");
  const again = (): void =>
    go(play({ game: newGame("yahtzee", withUsableNames(game.header.config)) }));
  return (
    <YahtzeeScreen
      match={match}
      title={daily && `Daily game, ${daily}`}
      status={share}
      afterword={daily && <DailyVerdict {...result} />}
      keys={[game.isOver && playAgainKey(again), copyKey]}
    />
  );
}
