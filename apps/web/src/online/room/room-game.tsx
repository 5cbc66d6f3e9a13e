import type { Game } from "@rattlecup/engine";
import { type ComponentType, type ReactNode, useEffect } from "react";
import type { ScreenProps } from "../../play/screen.ts";
import { lazyPart } from "../../ui/lazy-part.tsx";
import type { RoomProps } from "../use-room.ts";
import { useRoomMatch } from "../use-room-match.ts";
import { RoomStrip } from "./room-strip.tsx";

const Afterwards = lazyPart(async () => (await import("./afterwards.tsx")).Afterwards);
const BuncoScreen = lazyPart(
  async () => (await import("../../bunco/bunco-screen.tsx")).BuncoScreen,
);
const YahtzeeScreen = lazyPart(
  async () => (await import("../../yahtzee/yahtzee-screen.tsx")).YahtzeeScreen,
);

/** A room's game, on the same screen as a game at this device. */
export function RoomGame(props: RoomProps): ReactNode {
  if (props.view.room.kind === "bunco") return <Played {...props} Screen={BuncoScreen} />;
  return <Played {...props} Screen={YahtzeeScreen} />;
}

function Played<G extends Game>({
  Screen,
  ...props
}: RoomProps & { Screen: ComponentType<ScreenProps<G>> }): ReactNode {
  const match = useRoomMatch<G>(props.client);
  // The lobby may have been scrolled down to its Start button.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <Screen
      match={match}
      status={<RoomStrip {...props} />}
      gameOverActions={<Afterwards {...props} />}
    />
  );
}
