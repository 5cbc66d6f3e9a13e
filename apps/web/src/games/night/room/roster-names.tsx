import { problemAmong } from "@rattlecup/client/games/night";
import { rosterOf } from "@rattlecup/protocol";
import { type ReactNode, useMemo } from "react";
import type { RoomProps } from "../../../play/room/use-room.ts";
import { Paper } from "../../../ui/paper.tsx";
import { useGroupInStep } from "../groups.ts";
import styles from "../hosting/people.module.css";
import { RenameButton } from "../rename-button.tsx";

/** The roster of a night that has not started, for its host to correct. */
export function RosterNames({ client, view: { room } }: RoomProps): ReactNode {
  const players = useMemo(() => rosterOf(room).map((name) => ({ name })), [room]);
  useGroupInStep(players, players);
  const rename = (old: string, name: string): { message: string } | undefined => {
    const message = problemAmong(
      players.map((one) => ({ name: one.name === old ? name : one.name, isHere: true })),
    );
    if (!message) void client.renameOnRoster(old, name);
    return message ? { message } : undefined;
  };
  return (
    <Paper>
      <h2>The guest list</h2>
      <ul className={styles.list}>
        {[...players.entries()].map(([place, { name }]) => (
          <li key={place}>
            <b>{name}</b>
            <RenameButton name={name} onRename={(next) => rename(name, next)} />
          </li>
        ))}
      </ul>
    </Paper>
  );
}
