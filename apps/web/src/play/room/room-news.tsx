import { seatNewsOf } from "@rattlecup/client/online";
import type { ReactNode } from "react";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./online.module.css";
import type { RoomProps } from "./use-room.ts";

/** Who is asking for a seat or has come to one from another device, and what can be done about it. */
export function RoomNews({ client, view }: RoomProps): ReactNode {
  const news = seatNewsOf(client, view);
  if (!news) return null;
  if (news.actions.length === 0) return <Notice>{news.sentence}</Notice>;
  return (
    <Notice key={news.id}>
      <p className={styles.news}>{news.sentence}</p>
      <ButtonRow>
        {news.actions.map(({ kind, label, run }) => (
          <Button key={kind} ignoresDoubleTap onClick={run}>
            {label}
          </Button>
        ))}
      </ButtonRow>
    </Notice>
  );
}
