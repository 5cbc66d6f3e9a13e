import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { DEFAULT_NAME } from "@rattlecup/client/games";
import { shortNames } from "@rattlecup/client/text";
import type { Player } from "@rattlecup/engine";
import { memo, type ReactNode } from "react";
import { ShortName } from "../../ui/short-name.tsx";
import type { Column } from "./card-rows.tsx";
import styles from "./score-card.module.css";

interface CardHeadProps {
  readonly players: readonly Player[];
  readonly columns: readonly Column[];
}

/** Whose card it is on a phone, and whose each column is on a wide screen. */
export const CardHead = memo(function CardHead({ players, columns }: CardHeadProps): ReactNode {
  const names = players.map(({ name }) => name);
  const labels = shortNames(names, players.length > 5 ? 6 : 10);
  return (
    <thead>
      <tr>
        <th scope="col">Box</th>
        {columns.map(({ seat, name, className }) => {
          const bot = players[seat]?.bot;
          return (
            <th key={seat} scope="col" className={className}>
              <span className={styles.column}>
                <ShortName name={name} label={labels[seat]} />
              </span>
              <bdi key={name} className={styles.whose}>
                {name === DEFAULT_NAME ? "Your" : `${name}'s`} card
              </bdi>
              {bot && <span className={styles.level}>{BOT_LEVEL_WORDS[bot].title}</span>}
            </th>
          );
        })}
      </tr>
    </thead>
  );
});
