import { allowsStandIn, type DeviceNews, type Room, type Seat, seatIn } from "@rattlecup/protocol";
import type { RoomClient } from "./room-client.ts";
import type { RoomView } from "./view.ts";

/** Something that a player can do about {@link SeatNews}. */
export interface SeatAction {
  readonly kind: "dismiss" | "reclaim" | "refuse" | "admit";
  readonly label: string;
  readonly run: () => unknown;
}

/** Who is asking for a seat, has come to one or has lost one. */
export interface SeatNews {
  /** It changes with the news, so that a tap meant for the last news can't answer this. */
  readonly id: number;
  readonly sentence: string;
  readonly actions: readonly SeatAction[];
}

/** The one piece of news about seats and devices that a screen should show now, if there is any. */
export function seatNewsOf(client: RoomClient, view: RoomView): SeatNews | undefined {
  const { room, me, claims, deviceNews, canReclaim } = view;
  if (!room) return undefined;
  if (!me) {
    const sentence = describePlace(room, view);
    return sentence ? { id: 0, sentence, actions: [] } : undefined;
  }
  const [claim] = claims;
  const isMine = deviceNews?.seat === me.seat;
  if (deviceNews && (isMine || !claim)) {
    const actions: SeatAction[] = [{ kind: "dismiss", label: "OK", run: client.dismissNews }];
    if (isMine && canReclaim)
      actions.push({ kind: "reclaim", label: "Not me: take it back", run: client.reclaim });
    return { id: deviceNews.id, sentence: describeChange(room, me, deviceNews), actions };
  }
  if (!claim) return undefined;
  const name = seatIn(room, claim.seat)?.name;
  const [sentence, yes] =
    claim.seat === me.seat
      ? ["Another device asks for your seat. Let it in only if it is yours.", "It is mine"]
      : [
          `Someone says "I am ${name}". They could play ${name}'s turns as a stand-in.`,
          "Let them play",
        ];
  const answer = (admit: boolean) => (): unknown => client.answerClaim(claim.id, admit);
  return {
    id: claim.id,
    sentence,
    actions: [
      { kind: "refuse", label: "Keep them out", run: answer(false) },
      { kind: "admit", label: yes, run: answer(true) },
    ],
  };
}

/** Who can say yes to someone who asks for one of these seats. */
export function describeWhoAdmits(room: Room, seats: readonly Seat[]): string {
  return seats.some((seat) => allowsStandIn(room, seat))
    ? "The device that has the seat can let you in. So can another player, as a stand-in, once your move is overdue."
    : "Only the device that has the seat can let you in.";
}

function describeChange(room: Room, me: Seat, { seat, change, by, isStandIn }: DeviceNews): string {
  const nameOf = (number: number | undefined): string => seatIn(room, number)?.name ?? "Someone";
  const isMine = seat === me.seat;
  const whose = isMine ? "your" : `${nameOf(seat)}'s`;
  if (isStandIn) return `${nameOf(by)} let another device play ${whose} turns as a stand-in.`;
  if (change === "passed" || change === "admitted")
    return `${isMine ? "Your" : whose} seat is now open on another device.`;
  if (!isMine) return `${nameOf(seat)} has taken the seat back from another device.`;
  return change === "returned"
    ? "Another device was standing in for you. You have your seat back."
    : "Your seat is closed to the devices that came later.";
}

/** What to tell someone without a seat who has asked for one, or has lost theirs. */
function describePlace(room: Room, { place }: RoomView): string | undefined {
  if (place?.standing === "removed") return "The host has removed you from this room.";
  const seat = seatIn(room, place?.seat);
  if (!seat) return undefined;
  if (place?.standing === "asking")
    return `You have asked for ${seat.name}'s seat. ${describeWhoAdmits(room, [seat])}`;
  if (place?.standing === "refused") return `You were not let into ${seat.name}'s seat.`;
  return place?.standing === "shut-out" ? `${seat.name} has taken the seat back.` : undefined;
}
