import { faultsOf, type Guest, toggleAll } from "@rattlecup/client/games/night";
import type { SetupRow } from "../../../play/setup/setup-screen.tsx";

/** A row of a night's set-up. */
export interface NightRow extends SetupRow {
  /** What Space does, where that differs from Enter. */
  readonly tick?: () => void;
}

/** A row for everyone on the list, after one that ticks or unticks them all. */
export function guestRows(
  guests: readonly Guest[],
  setGuests: (guests: readonly Guest[]) => void,
  rename: (place: number) => void,
): NightRow[] {
  if (guests.length === 0) return [];
  const faults = faultsOf(guests);
  const isAnyHere = guests.some(({ isHere }) => isHere);
  return [
    {
      label: isAnyHere ? "− Untick everyone" : "+ Tick everyone",
      choose: () => setGuests(toggleAll(guests)),
    },
    ...guests.map((guest, place) => ({
      label: `[${guest.isHere ? "✓" : " "}] ${guest.name}`,
      detail: faults[place] ? `! ${faults[place]}` : guest.note,
      note: faults[place] ?? guest.note,
      choose: () => rename(place),
      tick: () => setGuests(guests.with(place, { ...guest, isHere: !guest.isHere })),
      remove: () => setGuests(guests.toSpliced(place, 1)),
    })),
  ];
}
