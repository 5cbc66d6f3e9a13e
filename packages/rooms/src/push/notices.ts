import {
  claimsFor,
  devicesOf,
  hasStandIn,
  isAttended,
  playerOf,
  type Room,
  roomRules,
  type Seat,
  seatIn,
  seatToMove,
} from "@rattlecup/protocol";

/** Something that a seat's people should know for as long as it holds. */
export interface Notice {
  readonly seat: number;
  /** Whether it is for the device that stands in at the seat, and not for the seat's owner. */
  readonly isForStandIn?: boolean;
  /** What it is about. A device remembers the last mark that it was told of on each topic. */
  readonly topic: string;
  /** A number that is higher for each later notice on the topic. */
  readonly mark: number;
  /** How much higher than the last one the mark must be, if not just any amount. */
  readonly gap?: number;
  readonly title: string;
}

/** For each topic, the mark of the last notice that a device was sent. */
export type Told = Readonly<Record<string, number>>;

const RIVALS = new Intl.ListFormat("en-GB");
/** Anyone with a room's code can ask for a seat again and again. */
const BETWEEN_CLAIMS_MS = 86_400_000;

/** Every notice that holds in a room as it is now, given the seat that is silent, if one is. */
export function noticesIn(room: Room, silent: number | undefined): Notice[] {
  if (roomRules(room.kind).delivery === "queued") return [];
  return room.seats
    .filter(({ bot, hasResigned }) => !bot && !hasResigned)
    .flatMap((seat) => [
      ...gameNotices(room, seat),
      ...standInNotices(room, seat),
      ...claimNotices(room, seat, silent),
    ]);
}

/** Whether a device has yet to be told of a notice. */
export function isNewTo(told: Told, { topic, mark, gap = 1 }: Notice): boolean {
  return mark >= (told[topic] ?? -Infinity) + gap;
}

/** Whether a notice's people look connected. A stand-in's connection says nothing of the owner. */
export function isSeen(room: Room, notice: Notice, connected: readonly number[]): boolean {
  const { seat, isForStandIn = false } = notice;
  return connected.includes(seat) && isForStandIn === hasStandIn(room, seat);
}

function gameNotices(room: Room, seat: Seat): Notice[] {
  const { game } = room;
  if (game?.isOver) {
    const title = `Your game${against(room, seat)} is over`;
    return [{ seat: seat.seat, topic: "over", mark: 0, title }];
  }
  if (!game || seatToMove(room) !== seat || !isAttended(seat)) return [];
  const mark = lastMoveIn(game);
  const hasBegun = mark >= 0 && game.entries(mark)[0]?.player === playerOf(room, seat);
  if (hasBegun) return [];
  const title = `Your turn${against(room, seat)}`;
  return [
    { seat: seat.seat, isForStandIn: hasStandIn(room, seat.seat), topic: "turn", mark, title },
  ];
}

function standInNotices(room: Room, { seat }: Seat): Notice[] {
  const arrival = devicesOf(room, seat).later.findLast(({ isStandIn }) => isStandIn);
  if (!arrival || room.game?.isOver) return [];
  const admitter = seatIn(room, arrival.by)?.name ?? "Another player";
  const title = `${admitter} let someone stand in for you`;
  return [{ seat, topic: "stand-in", mark: arrival.id, title }];
}

function claimNotices(room: Room, seat: Seat, silent: number | undefined): Notice[] {
  return claimsFor(room, seat, silent).map((claim) => ({
    seat: seat.seat,
    topic: `claim ${claim.seat}`,
    mark: claim.time,
    gap: BETWEEN_CLAIMS_MS,
    title:
      claim.seat === seat.seat
        ? "Someone is asking for your seat"
        : `Someone is asking to stand in for ${seatIn(room, claim.seat)?.name}`,
  }));
}

/** The number of the last entry that was a player's move and not a note, or -1. */
function lastMoveIn(game: NonNullable<Room["game"]>): number {
  return game.entries().findLastIndex(({ player }) => player !== undefined);
}

function against({ seats }: Room, seat: Seat): string {
  const rivals = seats.flatMap((other) => (other === seat ? [] : other.name));
  return rivals.length > 0 ? ` against ${RIVALS.format(rivals)}` : "";
}
