import { canSeatAgain, type NightMove } from "@rattlecup/engine/night";
import { SEAT_AGAIN_OFFER } from "@rattlecup/table/night/host-words";
import { onwardLabel } from "@rattlecup/table/night/words";
import type { Binding } from "../ui/bindings.ts";
import type { Night } from "./use-night.ts";

/** What Enter does next, and a sentence that says so. */
export interface WayOn {
  readonly key: Binding;
  readonly hint: string;
}

/** New seats after a change, the next round or the awards. Nothing while tables are playing. */
export function wayOn(night: Night): WayOn | undefined {
  const { game, state } = night;
  const offer = (move: NightMove, label: string, hint: string): WayOn | undefined => {
    const run = (): void => {
      if (night.play(move)) night.show("Tables");
    };
    return night.may(move) ? { key: { keys: ["enter"], label, run }, hint } : undefined;
  };
  if (canSeatAgain(state)) {
    const move = { type: "seat", set: state.set, round: state.round } as const;
    return offer(move, "change the seats", SEAT_AGAIN_OFFER);
  }
  const [move] = game.legalMoves();
  if (move?.type !== "seat" && move?.type !== "end") return undefined;
  const label = onwardLabel(move).toLowerCase();
  return offer(move, label, `Press Enter to ${label}.`);
}
