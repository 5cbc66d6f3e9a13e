import { newGame, setupAfter } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { BuncoGame } from "@rattlecup/engine/bunco";
import type { ReactElement } from "react";
import type { Opener } from "../../platform/services.ts";
import { playAgainKey } from "../../play/game-screen.ts";
import { useLocalMatch } from "../../play/use-match.ts";
import type { LocalGameProps } from "../../ui/local-game-props.ts";
import { useShell } from "../../ui/shell.ts";
import { BuncoScreen } from "./bunco-screen.tsx";

/** Opens a game of quick Bunco at this keyboard. */
export function play(props: LocalGameProps<BuncoGame>): Opener {
  return () => <LocalBunco {...props} />;
}

function LocalBunco(props: LocalGameProps<BuncoGame>): ReactElement {
  const { go } = useShell();
  const match = useLocalMatch(props);
  const { game, autoRoll } = useMatchView(match);
  const again = (): void => go(play({ game: newGame("bunco", setupAfter(game)), autoRoll }));
  return <BuncoScreen match={match} keys={[game.isOver && playAgainKey(again)]} />;
}
