import { describeDeviceNews, describeStanding } from "@rattlecup/client/online";
import type { RoomProps } from "../../play/room/room-props.ts";
import type { Bindings } from "../../ui/bindings.ts";

/** Who is asking for a seat or has come to one from another device, and the keys that answer it. */
export function newsIn({ client, view }: RoomProps): {
  readonly sentence?: string;
  readonly keys: Bindings;
} {
  const {
    me,
    claims: [claim],
    deviceNews,
    canReclaim,
  } = view;
  // This can come up at any moment, so none of these keys means anything in a game of turns.
  if (deviceNews && (deviceNews.seat === me?.seat || !claim)) {
    return {
      sentence: describeDeviceNews(view, deviceNews),
      keys: [
        { keys: ["o"], label: "OK", run: client.dismissNews },
        canReclaim &&
          deviceNews.seat === me?.seat && {
            keys: ["!"],
            label: "not me: take it back",
            run: () => void client.reclaim(),
          },
      ],
    };
  }
  if (!claim) return { sentence: describeStanding(view), keys: [] };
  return {
    sentence: describeDeviceNews(view, claim),
    keys: [
      { keys: ["i"], label: "let them in", run: () => void client.answerClaim(claim.id, true) },
      { keys: ["o"], label: "keep them out", run: () => void client.answerClaim(claim.id, false) },
    ],
  };
}
