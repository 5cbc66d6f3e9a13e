import type { Game } from "@rattlecup/engine";
import type { ComponentType, ReactNode } from "react";
import { useEffect, useState } from "react";
import type { ScreenProps } from "../screen.ts";
import { AfterGame } from "./after-game.tsx";
import { RoomStrip } from "./room-strip.tsx";
import type { RoomProps } from "./use-room.ts";
import { useRoomMatch } from "./use-room-match.ts";

interface RoomGameProps<G extends Game> extends RoomProps {
  readonly Screen: ComponentType<ScreenProps<G>>;
}

/** A room's game, on the same screen as a game at this device. */
export function RoomGame<G extends Game>({ Screen, ...props }: RoomGameProps<G>): ReactNode {
  const match = useRoomMatch<G>(props.client);
  const [isOpen, setIsOpen] = useState(false);
  // The lobby may have been scrolled down to its Start button.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <Screen
      match={match}
      status={<RoomStrip {...props} isOpen={isOpen} setIsOpen={setIsOpen} />}
      onRoom={() => setIsOpen(true)}
      gameOverActions={<AfterGame {...props} />}
    />
  );
}
