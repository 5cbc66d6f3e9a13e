import type { Match } from "@rattlecup/client/match";
import type { NightGame } from "@rattlecup/engine/night";
import type { RoomProps } from "../../../play/room/use-room.ts";

/** What the host's and the guests' screens are given once the seats are drawn. */
export interface NightProps extends RoomProps {
  readonly match: Match<NightGame>;
  /** Whether the page has had the first tap that a browser wants before it makes a sound. */
  readonly canHear: boolean;
}
