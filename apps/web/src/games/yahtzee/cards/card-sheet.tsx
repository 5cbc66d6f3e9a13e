import { describeBox, rulesInWords } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import styles from "./cards.module.css";

/** All of a card in words: each box, and the rules. */
export function CardSheet({ variant }: { variant: Variant }): ReactNode {
  const { turn, bonus, extra } = rulesInWords(variant);
  return (
    <div className={styles.sheet}>
      <dl>
        <div>
          <dt>Ones to Sixes</dt>
          <dd>Add up that face. {bonus}</dd>
        </div>
        {variant.lower.map((box) => (
          <div key={box.id}>
            <dt>
              <bdi>{box.name}</bdi>
            </dt>
            <dd>{describeBox(box)}</dd>
          </div>
        ))}
      </dl>
      <p>{turn}</p>
      <p>{extra}</p>
    </div>
  );
}
