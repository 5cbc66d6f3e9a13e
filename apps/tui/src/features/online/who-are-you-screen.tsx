import { isSameName } from "@rattlecup/engine";
import {
  allowsStandIn,
  claimableSeats,
  type Room,
  whyClosed,
  whyLocked,
} from "@rattlecup/protocol";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Opener } from "../../platform/services.ts";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Frame } from "../../ui/frame.tsx";
import { List, useListCursor } from "../../ui/list.tsx";
import { useShell } from "../../ui/shell.ts";
import { ROOM_HELP, TITLE } from "./help.ts";

const WIDTH = 70;

interface WhoAreYouScreenProps {
  readonly room: Room;
  /** The name that was given or remembered. */
  readonly name: string | undefined;
  readonly ask: (seat: number) => Opener;
  /** Joins under another name, if there is still a seat. */
  readonly newcomer: Opener | undefined;
  readonly watch: Opener;
}

/** For someone who can't just sit down, because the game has started or their name is taken. */
export function WhoAreYouScreen({
  room,
  name = "",
  ask,
  newcomer,
  watch,
}: WhoAreYouScreenProps): ReactElement {
  const { go, goToMenu } = useShell();
  const seats = claimableSeats(room);
  const rows = [
    ...seats.map((seat) => ({
      label: `I am ${seat.name}`,
      detail: allowsStandIn(room, seat) ? "Ask to be let in" : "Ask your other device",
      open: ask(seat.seat),
    })),
    ...(newcomer
      ? [{ label: "I am someone else", detail: "Join under another name", open: newcomer }]
      : []),
    { label: "Just watch", open: watch },
  ];
  const own = seats.findIndex((seat) => isSameName(seat.name, name));
  const cursor = useListCursor(rows.length, own < 0 ? rows.length - 1 : own);
  return (
    <Frame
      title={TITLE}
      status="If you still have the device with your seat, it can give you a code to join with."
      help={[ROOM_HELP]}
      keys={[
        ...cursor.keys,
        {
          keys: ["enter", "space"],
          label: "select",
          run: () => go(rows[cursor.index]?.open ?? watch),
        },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignSelf="center" justifyContent="center">
        <Text {...STYLE.accent}>
          {" "}
          {whyClosed(room) ?? whyLocked(room) ?? `${clip(name, 40)} has joined already.`} Who are
          you?
        </Text>
        <List
          rows={rows}
          cursor={cursor}
          isMenu
          width={WIDTH}
          labelWidth={34}
          height={rows.length}
        />
      </Box>
    </Frame>
  );
}
