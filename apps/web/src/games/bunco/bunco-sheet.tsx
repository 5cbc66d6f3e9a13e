import { shortNames } from "@rattlecup/client/text";
import { type BuncoState, ROUNDS } from "@rattlecup/engine/bunco";
import type { ReactNode } from "react";
import { StandInMark } from "../../play/stand-in-mark.tsx";
import { classes } from "../../ui/classes.ts";
import { Die } from "../../ui/die.tsx";
import { Icon } from "../../ui/icon.tsx";
import { PAPER } from "../../ui/paper.tsx";
import { ShortName } from "../../ui/short-name.tsx";
import styles from "./bunco-sheet.module.css";

const TARGETS = Array.from({ length: ROUNDS }, (_, index) => index + 1);
const NAME_WIDTH = 8;

interface BuncoSheetProps {
  readonly state: BuncoState;
  /** Each player's rounds that a stand-in played. */
  readonly stoodIn: readonly (readonly number[])[];
}

/** The paper sheet: everyone's points in each round, under that round's target. */
export function BuncoSheet({ state, stoodIn }: BuncoSheetProps): ReactNode {
  const round = state.isOver ? undefined : state.round;
  const labels = shortNames(
    state.players.map(({ name }) => name),
    NAME_WIDTH,
  );
  const rows = state.sheets.map((sheet, seat) => ({
    ...sheet,
    ...state.players[seat],
    seat,
    isRolling: seat === state.player && !state.isOver,
  }));
  return (
    <table
      className={classes(PAPER, styles.sheet, rows.length > 4 && styles.crowded)}
      aria-label="Score sheet"
    >
      <thead>
        <tr>
          <th scope="col">Player</th>
          {TARGETS.map((target) => (
            <th key={target} scope="col">
              <Die face={target} isMarked={target === round} />
              <span className="unseen">Round {target}</span>
            </th>
          ))}
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, name, bot, rounds, total, isRolling }) => (
          <tr key={seat} aria-current={isRolling}>
            <th scope="row">
              <span>
                <ShortName name={name} label={labels[seat]} />
                {bot && <Icon name="computer" />}
              </span>
            </th>
            {TARGETS.map((target) => {
              const mark = stoodIn[seat]?.includes(target) && <StandInMark />;
              return (
                <td key={target}>
                  {isRolling && target === round ? (
                    <b>
                      {rounds[target - 1] ?? 0}
                      {mark}
                    </b>
                  ) : (
                    <>
                      {rounds[target - 1]}
                      {mark}
                    </>
                  )}
                </td>
              );
            })}
            <td>{total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
