import type { Seat } from "@rattlecup/table/online/room";
import type { RoomView } from "@rattlecup/table/online/view";
import { isConnected } from "@rattlecup/table/online/words";
import type { ReactNode } from "react";
import { classes } from "../../ui/classes.ts";
import styles from "./lamp.module.css";

/** A dot that is filled while someone is connected. It is a picture: say so in words too. */
export function Lamp({ seat, view }: { seat: Seat; view: RoomView }): ReactNode {
  const isLit = seat === view.me || isConnected(seat, view.presence);
  return <i className={classes(styles.lamp, isLit && styles.lit)} />;
}
