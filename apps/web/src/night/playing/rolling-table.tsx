import {
  type NightState,
  type NightTable,
  rollerAt,
  TEAMS,
  teamAt,
  teamOf,
} from "@rattlecup/engine/night";
import { describeRoll, describeWin, nameOf, tableTitle } from "@rattlecup/table/night/words";
import { type ReactNode, useEffect } from "react";
import { announce } from "../../ui/announce.ts";
import { classes } from "../../ui/classes.ts";
import { Die } from "../../ui/die.tsx";
import { Paper } from "../../ui/paper.tsx";
import styles from "../night.module.css";
import own from "./playing.module.css";

interface RollingTableProps {
  readonly state: NightState;
  readonly table: NightTable;
  readonly number: number;
}

/** A table with a person at it: the teams, their scores and every roll. */
export function RollingTable({ state, table, number }: RollingTableProps): ReactNode {
  const { seats, scores, winner, lastRoll, rolls } = table;
  const sentence = describeWin(state, table) || describeRoll(state, table);
  useEffect(() => {
    if (rolls > 0) announce(sentence);
  }, [rolls, sentence]);

  return (
    <Paper className={styles.card} aria-label={tableTitle(number)}>
      <h2>
        {tableTitle(number)}
        {table.rollOff && winner === undefined && ": roll-off"}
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
              <div className={own.score}>{scores?.[team]}</div>
            </div>
          );
        })}
      </div>
      <div className={own.dice}>
        {[0, 1, 2].map((position) => {
          const face = lastRoll?.dice[position];
          const isScoring = face === state.round || lastRoll?.kind === "mini-bunco";
          return <Die key={`${rolls} ${position}`} face={face} isMarked={isScoring} tumbles />;
        })}
      </div>
      <p className={own.sentence}>{sentence || `${nameOf(state, rollerAt(table))} to start.`}</p>
    </Paper>
  );
}
