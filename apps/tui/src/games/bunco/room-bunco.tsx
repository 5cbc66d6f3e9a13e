import type { Match } from "@rattlecup/client/match";
import type { BuncoGame } from "@rattlecup/engine/bunco";
import { playerOf } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import { DiceVerdict } from "../../play/room/dice-verdict.tsx";
import type { RoomGameProps } from "../../play/room/room-props.ts";
import { BuncoScreen } from "./bunco-screen.tsx";

/** Quick Bunco in a room. */
export function RoomGame({
  match,
  screen,
  room,
  view: { me, verdict },
}: RoomGameProps): ReactElement {
  return (
    <BuncoScreen
      {...screen}
      match={match as Match<BuncoGame>}
      seat={playerOf(room, me)}
      afterword={verdict && <DiceVerdict verdict={verdict} />}
    />
  );
}
