import { newGame, setupAfter } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { Game, GameKind } from "@rattlecup/engine";
import type { ComponentType, ReactElement } from "react";
import type { LocalGameProps } from "../ui/local-game-props.ts";
import { useShell } from "../ui/shell.ts";
import type { LocalModule } from "./descriptor.ts";
import { type GameScreenProps, playAgainKey } from "./game-screen.ts";
import { useLocalMatch } from "./use-match.ts";

/** Opens games on a screen at this keyboard. A finished one offers another with the same players. */
export function playLocally<G extends Game>(
  Screen: ComponentType<GameScreenProps<G>>,
): LocalModule<G>["play"] {
  function LocalGame(props: LocalGameProps<G>): ReactElement {
    const { play } = useShell();
    const match = useLocalMatch(props);
    const { game, autoRoll } = useMatchView(match);
    const again = (): void =>
      play({ game: newGame(game.kind as GameKind, setupAfter(game)), autoRoll });
    return <Screen match={match} keys={[game.isOver && playAgainKey(again)]} />;
  }
  return (props) => () => <LocalGame {...props} />;
}
