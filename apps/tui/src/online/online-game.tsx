import { gameTitle } from "@rattlecup/client/games";
import type { Verdict } from "@rattlecup/client/online";
import { describeVerdict, RoomMatch } from "@rattlecup/client/online";
import type { Game } from "@rattlecup/engine";
import type { BuncoGame } from "@rattlecup/engine/bunco";
import type { NightGame } from "@rattlecup/engine/night";
import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { mayMove, playerOf } from "@rattlecup/protocol";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { BuncoScreen } from "../bunco/bunco-screen.tsx";
import { HostedNight } from "../night/hosting/hosted-night.tsx";
import type { Binding } from "../ui/bindings.ts";
import { clip } from "../ui/fit.ts";
import { Prose } from "../ui/prose.tsx";
import { STYLE } from "../ui/theme.ts";
import { YahtzeeScreen } from "../yahtzee/yahtzee-screen.tsx";
import { useRoomKeys } from "./room-keys.ts";
import { statusOf } from "./status.ts";
import type { RoomProps } from "./use-room.ts";
import { WhoScreen } from "./who-screen.tsx";

/** Three rows beside the Yahtzee card, or two across the Bunco table. */
const VERDICT_WIDTH = 125;

/** A room's game, on the ordinary game screens. `w` swaps it for the link and the seats. */
export function OnlineGame(props: RoomProps): ReactElement {
  const { client, view, room } = props;
  const { me, verdict } = view;
  const [match] = useState(() => new RoomMatch<Game>(client));
  useLayoutEffect(() => match.start(), [match]);
  const [showsWho, setShowsWho] = useState(false);
  const roomKeys = useRoomKeys(props);
  if (showsWho) return <WhoScreen {...props} onBack={() => setShowsWho(false)} />;

  const whoKey: Binding = {
    keys: ["w"],
    label: "who",
    help: "who is here, and the room's link",
    isIdle: view.isMyTurn || room.kind === "night",
    run: () => setShowsWho(true),
  };
  const screen = {
    title: `${gameTitle(room.kind)}, room ${room.code}`,
    status: statusOf(room, view),
    keys: [...roomKeys, whoKey],
  };
  const player = playerOf(room, me);
  const afterword = verdict && <DiceVerdict verdict={verdict} />;
  switch (room.kind) {
    case "yahtzee":
      return (
        <YahtzeeScreen
          {...screen}
          match={match as RoomMatch<YahtzeeGame>}
          seat={player}
          afterword={afterword}
        />
      );
    case "bunco":
      return (
        <BuncoScreen {...screen} match={match as RoomMatch<BuncoGame>} afterword={afterword} />
      );
    case "night":
      return (
        <HostedNight
          {...screen}
          match={match as RoomMatch<NightGame>}
          may={(move) => me !== undefined && mayMove(room, me, move)}
          me={view.isHost ? undefined : player}
          isShared
        />
      );
  }
}

function DiceVerdict({ verdict }: { readonly verdict: Verdict }): ReactElement {
  return (
    <Prose {...(!verdict.isFair && STYLE.warning)}>
      {clip(describeVerdict(verdict), VERDICT_WIDTH)}
    </Prose>
  );
}
