import type { NumberedTable } from "@rattlecup/client/games/night";
import { describeRoll, describeWin, nameOf, tableTitle } from "@rattlecup/client/games/night";
import { type NightState, rollerAt, TEAMS, teamAt, teamOf } from "@rattlecup/engine/night";
import { type ReactNode, useEffect } from "react";
import { announce } from "../../../ui/announce.ts";
import { classes } from "../../../ui/classes.ts";
import { DiceRow } from "../../../ui/die.tsx";
import { Paper } from "../../../ui/paper.tsx";
import styles from "../night.module.css";
import own from "./playing.module.css";

interface WatchedTableProps extends NumberedTable {
  readonly state: NightState;
  /** Whether to show its latest roll, because the tray may be showing another table's. */
  readonly showsDice: boolean;
}

/** A table with a person at it: the teams, their scores and whose turn it is. */
export function WatchedTable({ state, table, number, showsDice }: WatchedTableProps): ReactNode {
  const { seats, scores, winner, lastRoll, rolls } = table;
  const sentence = `${describeRoll(state, table)} ${describeWin(state, table)}`;
  useEffect(() => {
    if (rolls > 0) announce(sentence);
  }, [rolls, sentence]);

  return (
    <Paper className={classes(styles.card, own.watched)} aria-label={tableTitle(number)}>
      <h2>
        {tableTitle(number)}
        {table.rollOff && ": roll-off"}
        {showsDice && lastRoll && <DiceRow faces={lastRoll.dice} />}
      </h2>
      <div className={styles.teams}>
        {TEAMS.map((team) => {
          const isRolling = winner === undefined && teamAt(table.seat) === team;
          return (
            <div
              key={team}
              className={classes(styles.team, (isRolling || winner === team) && styles.ahead)}
            >
              <div className={own.pair}>
                {teamOf(seats, team).map((sitter) => (
                  <div
                    key={sitter ?? "ghost"}
                    aria-current={isRolling && sitter === rollerAt(table)}
                  >
                    {nameOf(state, sitter)}
                  </div>
                ))}
              </div>
              <div className={own.score}>
                {scores?.[team]}
                {winner === team && <small> won</small>}
              </div>
            </div>
          );
        })}
      </div>
    </Paper>
  );
}
