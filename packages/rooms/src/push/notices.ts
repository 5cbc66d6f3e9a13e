import {
  isAttended,
  type Room,
  roomRules,
  type Seat,
  seatIn,
  seatToMove,
} from "@rattlecup/protocol";

/** Something that one seat should be told, if its person is not looking. */
export interface Notice {
  readonly seat: number;
  readonly title: string;
  /** Whether it is still worth telling, in the room as it is later. */
  readonly holds: (room: Room) => boolean;
}

const RIVALS = new Intl.ListFormat("en-GB");

/** Whom to tell of a change to a room: that it is their turn, that the game is over, or of a device. */
export function noticesOf(before: Room, room: Room): Notice[] {
  if (roomRules(room.kind).delivery === "queued") return [];
  const people = room.seats.filter(({ bot, hasResigned }) => !bot && !hasResigned);
  const against = (seat: Seat): string => {
    const rivals = room.seats.flatMap((other) => (other.seat === seat.seat ? [] : other.name));
    return rivals.length > 0 ? ` against ${RIVALS.format(rivals)}` : "";
  };
  const tell = (seats: readonly Seat[], title: (seat: Seat) => string): Notice[] =>
    seats.map((seat) => ({ seat: seat.seat, title: title(seat), holds: () => false }));

  const news = room.deviceNews;
  if (news?.id === room.length) {
    const owner = people.filter(({ seat }) => seat === news.seat);
    if (news.change === "admitted")
      return tell(owner, () => "Your seat is now open on another device");
    const name = seatIn(room, news.seat)?.name;
    return news.change === "asked"
      ? tell(people, () => `Someone is asking for ${name}'s seat`)
      : [];
  }
  if (room.game?.isOver)
    return before.game?.isOver ? [] : tell(people, (seat) => `Your game${against(seat)} is over`);

  const mover = seatToMove(room);
  if (!mover || !isAttended(mover) || mover.seat === seatToMove(before)?.seat) return [];
  const holds = ({ movedAt }: Room): boolean => movedAt === room.movedAt;
  return [{ seat: mover.seat, title: `Your turn${against(mover)}`, holds }];
}
