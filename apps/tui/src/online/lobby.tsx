import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { describeWait } from "@rattlecup/client/online";
import { BOT_LEVELS, type BotLevel } from "@rattlecup/engine";
import type { NightMove } from "@rattlecup/engine/night";
import { JOKER_RULES } from "@rattlecup/engine/yahtzee";
import { whyClosed } from "@rattlecup/protocol";
import { type ReactElement, useState } from "react";
import { useShell } from "../app/context.ts";
import { cycle } from "../ui/bindings.ts";
import { RoomSheet, type SheetRow } from "./room-sheet.tsx";
import { useSeatRows } from "./seat-rows.ts";
import type { RoomProps } from "./use-room.ts";

const FIRST_SEATING: NightMove = { type: "seat", set: 1, round: 1 };

/** A room before its game: who has come, and for the host the rules, the computers and the start. */
export function Lobby(props: RoomProps): ReactElement {
  const { client, view, room } = props;
  const { goToMenu } = useShell();
  const { me, isHost } = view;
  const isNight = room.kind === "night";
  const computerRow = useComputerRow(props);
  const start = async (): Promise<void> => {
    if ((await client.start()) && isNight) await client.move(FIRST_SEATING);
  };
  const leave = async (): Promise<void> => {
    if (await client.leave()) goToMenu();
  };
  const rows = [
    isHost && {
      id: "start",
      label: `Start the ${isNight ? "night" : "game"}`,
      choose: () => void start(),
    },
    ...useSeatRows(props),
    isHost && !isNight && !whyClosed(room) && computerRow,
    rulesRow(props),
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

function useComputerRow({ client, room }: RoomProps): SheetRow {
  const [level, setLevel] = useState<BotLevel>(BOT_LEVELS[1]);
  const row = {
    id: "computer",
    label: "+ Add a computer",
    choose: () => void client.addComputer(level),
  };
  if (room.kind !== "yahtzee") return row;
  const { title, summary } = BOT_LEVEL_WORDS[level];
  const change = (by: number): void => setLevel(cycle(BOT_LEVELS, level, by));
  return { ...row, detail: `‹ ${title} ›`, note: summary, change };
}

function rulesRow({ client, view, room }: RoomProps): SheetRow | undefined {
  const rules = JOKER_RULES.find((rules) => rules === room.setup.rules);
  if (room.kind !== "yahtzee" || !rules) return undefined;
  const { title, summary } = JOKER_RULE_WORDS[rules];
  const row = { id: "rules", label: "Joker rules", detail: title, note: summary };
  const change = (by: number): void =>
    void client.configure({ rules: cycle(JOKER_RULES, rules, by) });
  return view.isHost ? { ...row, detail: `‹ ${title} ›`, change } : row;
}
