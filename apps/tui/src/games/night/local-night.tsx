import { newNight } from "@rattlecup/client/games/night";
import { withUsableNames } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { NightGame } from "@rattlecup/engine/night";
import type { ReactElement } from "react";
import type { Opener } from "../../platform/services.ts";
import { playAgainKey } from "../../play/game-screen.ts";
import { useLocalMatch } from "../../play/use-match.ts";
import type { LocalGameProps } from "../../ui/local-game-props.ts";
import { MessageScreen } from "../../ui/message-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { HostedNight } from "./hosting/hosted-night.tsx";
import { PlayedNight } from "./playing/played-night.tsx";

const GIVEN_UP = "This night was given up. To take it up again, press u on it in the history.";

/** Opens a Bunco night at this keyboard, to host or to play. */
export function play(props: LocalGameProps<NightGame>): Opener {
  return () => <LocalNight {...props} />;
}

function LocalNight(props: LocalGameProps<NightGame>): ReactElement {
  const { go } = useShell();
  const { realDice } = props.game.state;
  const match = useLocalMatch(props);
  const { game, autoRoll } = useMatchView(match);
  const setUp: Opener = async (services) =>
    (await import("./setup/night-setup.tsx")).openSetup({ way: "host" })(services);
  const again = (): void =>
    go(realDice ? setUp : play({ game: newNight(withUsableNames(game.header.config)), autoRoll }));
  if (game.isGivenUp) return <MessageScreen title="Bunco night" message={GIVEN_UP} />;
  const Screen = realDice ? HostedNight : PlayedNight;
  return <Screen match={match} keys={[game.isOver && playAgainKey(again)]} />;
}
