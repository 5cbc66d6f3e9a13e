import { newGame, setupAfter } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { ScorepadGame } from "@rattlecup/engine/scorepad";
import type { ReactElement } from "react";
import type { Opener } from "../../platform/services.ts";
import { playAgainKey } from "../../play/game-screen.ts";
import { useLocalMatch } from "../../play/use-match.ts";
import type { LocalGameProps } from "../../ui/local-game-props.ts";
import { useShell } from "../../ui/shell.ts";
import { ScorepadScreen } from "./scorepad-screen.tsx";

/** Opens a score pad for real dice. */
export function play(props: LocalGameProps<ScorepadGame>): Opener {
  return () => <LocalScorepad {...props} />;
}

function LocalScorepad(props: LocalGameProps<ScorepadGame>): ReactElement {
  const { go } = useShell();
  const match = useLocalMatch(props);
  const { game } = useMatchView(match);
  const again = (): void => go(play({ game: newGame("scorepad", setupAfter(game)) }));
  return <ScorepadScreen match={match} keys={[game.isOver && playAgainKey(again)]} />;
}
