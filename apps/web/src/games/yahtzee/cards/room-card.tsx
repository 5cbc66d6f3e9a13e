import { describeVariant } from "@rattlecup/client/variants";
import { standardRulesOf, variantOf } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import styles from "../../../play/room/online.module.css";
import type { RoomProps } from "../../../play/room/use-room.ts";
import { CardSelect } from "./card-choice.tsx";
import { CardDetails } from "./card-details.tsx";

/** A lobby's card. The host chooses it, and anyone can read it or keep it, with or without a seat. */
export function RoomCard({ client, view: { room, isHost } }: RoomProps): ReactNode {
  const variant = variantOf(room.setup);
  return (
    <>
      {isHost ? (
        <CardSelect variant={variant} onChange={(variant) => client.configure({ variant })} />
      ) : (
        <p className={styles.soft} aria-live="polite">
          <b>Card: {variant.name}.</b> {describeVariant(variant)}.
        </p>
      )}
      {!standardRulesOf(variant) && <CardDetails variant={variant} />}
    </>
  );
}
