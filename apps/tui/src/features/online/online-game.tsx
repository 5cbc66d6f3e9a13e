import { describeRejections } from "@rattlecup/client/games/night";
import { RoomMatch } from "@rattlecup/client/online";
import { rememberAutoRoll, wasOnAutoRoll } from "@rattlecup/client/settings";
import type { Game } from "@rattlecup/engine";
import { roomRules } from "@rattlecup/protocol";
import { type ReactElement, useLayoutEffect, useState } from "react";
import type { RoomModule } from "../../play/descriptor.ts";
import type { RoomProps } from "../../play/room/room-props.ts";
import { titleOf } from "../../play/room/room-variant.ts";
import type { Binding } from "../../ui/bindings.ts";
import { useShell } from "../../ui/shell.ts";
import { newsIn } from "./news.ts";
import { useRoomKeys } from "./room-keys.ts";
import { statusOf } from "./status.ts";
import { WhoScreen } from "./who-screen.tsx";

/** A room's game, on the ordinary game screens. `w` swaps it for the link and the seats. */
export function OnlineGame({
  RoomGame,
  ...props
}: RoomProps & Pick<RoomModule, "RoomGame">): ReactElement {
  const { client, view, room } = props;
  const { settings } = useShell();
  const [match] = useState(
    () =>
      new RoomMatch<Game>(client, {
        autoRoll: wasOnAutoRoll(settings, room.code),
        ...(room.kind === "night" && { describeRejections }),
      }),
  );
  const code = room.rematch ?? room.code;
  useLayoutEffect(() => rememberAutoRoll(settings, match, code), [settings, match, code]);
  useLayoutEffect(() => match.start(), [match]);
  const [showsWho, setShowsWho] = useState(false);
  const roomKeys = useRoomKeys(props);
  if (showsWho) return <WhoScreen {...props} onBack={() => setShowsWho(false)} />;

  const whoKey: Binding = {
    keys: ["w"],
    label: "who",
    help: "who is here, the room's link, another device, resigning",
    isIdle: view.isMyTurn || roomRules(room.kind).delivery === "queued",
    run: () => setShowsWho(true),
  };
  const news = newsIn(props);
  const screen = {
    title: `${titleOf(room)}, room ${room.code}`,
    status: news.sentence ?? statusOf(room, view),
    keys: [...news.keys, ...roomKeys, whoKey],
  };
  return <RoomGame {...props} match={match} screen={screen} />;
}
