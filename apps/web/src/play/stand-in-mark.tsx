import { BY_STAND_IN, STAND_IN_MARK } from "@rattlecup/client/games";
import type { ReactNode } from "react";

/** Follows the points of a turn that a stand-in played. */
export function StandInMark(): ReactNode {
  return (
    <span role="img" aria-label={BY_STAND_IN} title={`Played ${BY_STAND_IN}`}>
      {STAND_IN_MARK}
    </span>
  );
}
