import type { Match } from "@rattlecup/client/match";
import type { Game } from "@rattlecup/engine";
import { playerOf } from "@rattlecup/protocol";
import type { ComponentType } from "react";
import type { GameScreenProps } from "./game-screen.ts";
import { DiceVerdict } from "./room/dice-verdict.tsx";
import type { RoomGameProps } from "./room/room-props.ts";

/** Shows a room's game on a screen, and at the end whether its dice were fair. */
export function playInRoom<G extends Game>(
  Screen: ComponentType<GameScreenProps<G>>,
): ComponentType<RoomGameProps> {
  return ({ match, screen, room, view: { me, verdict } }) => (
    <Screen
      {...screen}
      match={match as Match<G>}
      seat={playerOf(room, me)}
      afterword={verdict && <DiceVerdict verdict={verdict} />}
    />
  );
}
