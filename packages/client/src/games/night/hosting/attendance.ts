import { type NightMove, type NightState, TABLE_SIZE } from "@rattlecup/engine/night";

const TOO_FEW = `A night needs ${TABLE_SIZE} people. To carry on, add whoever takes the seat first.`;

/** A coming or going that the host can enter. */
export interface AttendanceChange {
  readonly move: NightMove;
  /** What to say once it is entered. */
  readonly announcement: string;
  /** Present if it would end the night, so that the host has to confirm it. */
  readonly warning?: string;
}

/** A row of the people page. */
export interface Attendee {
  readonly player: number;
  readonly name: string;
  readonly isHere: boolean;
  readonly isNoShow: boolean;
  /** What the row's change is called, after the name. */
  readonly action: "is leaving" | "is back";
  readonly change: AttendanceChange;
}

/** Everyone who has been at the night, in the order of their names. */
export function attendeesOf({ players, present, noShows = [] }: NightState): Attendee[] {
  const warning = present.length === TABLE_SIZE ? TOO_FEW : undefined;
  const attendees = players.map(({ name }, player): Attendee => {
    const isNoShow = noShows.includes(player);
    if (!present.includes(player)) {
      const change = { ...arrivalOf(name), announcement: `${name} is back.` };
      return { player, name, isHere: false, isNoShow, action: "is back", change };
    }
    const move = { type: "leave", player } as const;
    const change = { move, announcement: `${name} has left.`, warning };
    return { player, name, isHere: true, isNoShow, action: "is leaving", change };
  });
  return attendees.sort((a, b) => a.name.localeCompare(b.name));
}

/** The arrival of a latecomer. */
export function arrivalOf(name: string): AttendanceChange {
  return { move: { type: "arrive", name }, announcement: `${name} is here.` };
}
