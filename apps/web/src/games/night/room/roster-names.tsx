import { problemAmong } from "@rattlecup/client/games/night";
import { useGroupSync } from "@rattlecup/client/react";
import { rosterOf } from "@rattlecup/protocol";
import { type ReactNode, useMemo } from "react";
import { settings } from "../../../platform/storage/settings.ts";
import type { RoomProps } from "../../../play/room/use-room.ts";
import { Paper } from "../../../ui/paper.tsx";
import styles from "../hosting/people.module.css";
import { RenameButton } from "../rename-button.tsx";

/** The roster of a night that has not started, for its host to correct. */
export function RosterNames({ client, view: { room } }: RoomProps): ReactNode {
  const players = useMemo(() => rosterOf(room).map((name) => ({ name })), [room]);
  useGroupSync(settings, players);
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
