import { type SeatAction, seatNewsOf } from "@rattlecup/client/online";
import type { RoomProps } from "../../play/room/room-props.ts";
import type { Bindings } from "../../ui/bindings.ts";

/** News can come up at any moment, so none of these keys means anything in a game of turns. */
const KEYS: Readonly<Record<SeatAction["kind"], string>> = {
  dismiss: "o",
  reclaim: "!",
  refuse: "o",
  admit: "i",
};

/** Who is asking for a seat or has come to one from another device, and the keys that answer it. */
export function newsIn({ client, view }: RoomProps): {
  readonly sentence?: string;
  readonly keys: Bindings;
} {
  const { sentence, actions = [] } = seatNewsOf(client, view) ?? {};
  const keys = actions.map(({ kind, label, run }) => ({
    keys: [KEYS[kind]],
    label: label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()),
    run: () => void run(),
  }));
  return { sentence, keys };
}
