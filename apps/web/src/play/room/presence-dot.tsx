import type { RoomView } from "@rattlecup/client/online";
import { isConnected } from "@rattlecup/client/online";
import type { Seat } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { classes } from "../../ui/classes.ts";
import styles from "./presence-dot.module.css";

/** A dot that is filled while someone is connected. It is a picture: say so in words too. */
export function PresenceDot({ seat, view }: { seat: Seat; view: RoomView }): ReactNode {
  const isLit = seat === view.me || isConnected(seat, view.presence);
  return <i className={classes(styles.dot, isLit && styles.connected)} />;
}
