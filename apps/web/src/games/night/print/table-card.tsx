import { HOUSE_RULE_WORDS, tableTitle } from "@rattlecup/client/games/night";
import { BUNCO_POINTS, scoreRoll } from "@rattlecup/engine/bunco";
import { type HouseRule, type Rotation, routesFrom } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { classes } from "../../../ui/classes.ts";
import styles from "./print.module.css";

interface TableCardProps {
  readonly table: number;
  readonly tables: number;
  readonly rotation: Rotation;
  readonly houseRules: readonly HouseRule[];
}

/** The card that lies on a table, half a page: its number, where teams go next, and the scoring. */
export function TableCard({ table, tables, rotation, houseRules }: TableCardProps): ReactNode {
  const { winners, losers } = routesFrom(table, tables, rotation);
  const way = (to: number): string => {
    if (to === table) return "stay here";
    return to === 1 ? "go to the head table" : `go to table ${to}`;
  };
  return (
    <div className={classes(styles.piece, styles.card)}>
      <h2>{tableTitle(table)}</h2>
      <p className={styles.ways}>
        {tables > 1 && (
          <>
            Winners <b>{way(winners)}</b>.
            <br />
            Losers <b>{way(losers)}</b>.
            <br />
          </>
        )}
        Everyone takes a new partner after each round.
      </p>
      <p>
        Each target scores 1. Three targets are a Bunco, for {BUNCO_POINTS}. Three of another face
        are a mini Bunco, for {scoreRoll([2, 2, 2], 1).points}.{" "}
        {!houseRules.includes("any-table") && `The head table rings the bell at ${BUNCO_POINTS}. `}
        {houseRules.map((rule) => HOUSE_RULE_WORDS[rule].detail).join(" ")}
      </p>
    </div>
  );
}
