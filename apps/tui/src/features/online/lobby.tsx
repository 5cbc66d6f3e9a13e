import { BOT_LEVEL_WORDS, describeLevel } from "@rattlecup/client/coach";
import { describeWait, LOCK_WORDS, PACE_WORDS } from "@rattlecup/client/online";
import { BOT_LEVELS, type BotLevel } from "@rattlecup/engine";
import { PACES, roomRules, whyClosed } from "@rattlecup/protocol";
import { type ReactElement, useState } from "react";
import type { RoomProps, RoomRow } from "../../play/room/room-props.ts";
import { variantIn } from "../../play/room/room-variant.ts";
import { cycle } from "../../ui/bindings.ts";
import { useShell } from "../../ui/shell.ts";
import { RoomSheet } from "./room-sheet.tsx";
import { deviceRows, useSeatRows } from "./seat-rows.tsx";

interface LobbyProps extends RoomProps {
  /** The rows for the game's own choices. */
  readonly choices: readonly RoomRow[];
}

/** A room before its game: who has come, and for the host the rules, the computers and the start. */
export function Lobby({ choices, ...props }: LobbyProps): ReactElement {
  const { client, view, room } = props;
  const { goToMenu } = useShell();
  const { me, isHost } = view;
  const { seating, delivery, computers } = roomRules(room.kind);
  const { pace = "live" } = room;
  const computerRow = useComputerRow(props);
  const leave = async (): Promise<void> => {
    if (await client.leave()) goToMenu();
  };
  const rows = [
    isHost && {
      id: "start",
      label: `Start the ${room.kind === "night" ? "night" : "game"}`,
      choose: () => void client.start(),
    },
    ...useSeatRows(props),
    isHost && computers && !whyClosed(room) && computerRow,
    ...choices,
    delivery === "confirmed" && {
      id: "pace",
      label: "Pace",
      detail: isHost ? `‹ ${PACE_WORDS[pace].title} ›` : PACE_WORDS[pace].title,
      note: PACE_WORDS[pace].summary,
      change: isHost ? (by: number) => void client.setPace(cycle(PACES, pace, by)) : undefined,
    },
    isHost &&
      seating === "open" && {
        id: "lock",
        label: LOCK_WORDS.title,
        detail: `‹ ${room.isLocked ? "Locked" : "Open"} ›`,
        note: LOCK_WORDS.summary,
        change: () => void client.setLocked(!room.isLocked),
      },
    ...deviceRows(props),
    me && {
      id: "leave",
      label: "Leave the room",
      note: "This gives up your seat. Quitting keeps it for you.",
      choose: () => void leave(),
    },
  ];
  return (
    <RoomSheet
      {...props}
      rows={rows}
      status={`${me ? "" : "You have no seat. "}${describeWait(view)}`}
      backKey={{ keys: ["escape"], label: "menu", run: goToMenu }}
    />
  );
}

function useComputerRow({ client, room }: RoomProps): RoomRow {
  const [level, setLevel] = useState<BotLevel>("medium");
  const row = {
    id: "computer",
    label: "+ Add a computer",
    choose: () => void client.addComputer(level),
  };
  const variant = variantIn(room);
  if (!variant || !roomRules(room.kind).computers?.haveLevels) return row;
  const { title } = BOT_LEVEL_WORDS[level];
  const change = (by: number): void => setLevel(cycle(BOT_LEVELS, level, by));
  return { ...row, detail: `‹ ${title} ›`, note: describeLevel(level, variant), change };
}
