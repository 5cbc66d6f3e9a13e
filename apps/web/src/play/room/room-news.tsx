import { describeDeviceNews, describeStanding } from "@rattlecup/client/online";
import { seatIn } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./online.module.css";
import type { RoomProps } from "./use-room.ts";

/** Who is asking for a seat or has come to one from another device, and what can be done about it. */
export function RoomNews({ client, view }: RoomProps): ReactNode {
  const {
    room,
    me,
    claims: [claim],
    deviceNews,
    canReclaim,
  } = view;
  const standing = describeStanding(view);
  if (standing) return <Notice>{standing}</Notice>;
  if (deviceNews && (deviceNews.seat === me?.seat || !claim)) {
    return (
      <Notice>
        <p className={styles.news}>{describeDeviceNews(view, deviceNews)}</p>
        <ButtonRow>
          <Button ignoresDoubleTap onClick={client.dismissNews}>
            OK
          </Button>
          {canReclaim && deviceNews.seat === me?.seat && (
            <Button ignoresDoubleTap onClick={client.reclaim}>
              Not me: take it back
            </Button>
          )}
        </ButtonRow>
      </Notice>
    );
  }
  return (
    claim && (
      <Notice key={claim.id}>
        <p className={styles.news}>{describeDeviceNews(view, claim)}</p>
        <ButtonRow>
          <Button ignoresDoubleTap onClick={() => client.answerClaim(claim.id, false)}>
            Keep them out
          </Button>
          <Button ignoresDoubleTap onClick={() => client.answerClaim(claim.id, true)}>
            Let <bdi>{seatIn(room, claim.seat)?.name}</bdi> in
          </Button>
        </ButtonRow>
      </Notice>
    )
  );
}
