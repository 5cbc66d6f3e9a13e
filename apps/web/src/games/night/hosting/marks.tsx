import { MARK_TITLES, nameOf } from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import {
  countOf,
  MARKS,
  type Mark,
  type NightState,
  type NightTable,
} from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { announce } from "../../../ui/announce.ts";
import { Button } from "../../../ui/button.tsx";
import styles from "./result-form.module.css";

interface MarksProps {
  readonly state: NightState;
  readonly table: NightTable;
  readonly onMark: (mark: Mark, player: number, change: 1 | -1) => void;
}

const SHORT_TITLES: Record<Mark, string> = { buncos: "Bunco", miniBuncos: "Mini" };

/** One tap for each Bunco or mini Bunco that a player rolls. */
export function MarkButtons({
  state,
  table,
  player,
  onMark,
}: MarksProps & { player: number }): ReactNode {
  const name = nameOf(state, player);
  return (
    <div className={styles.marks}>
      {MARKS.map((mark) => {
        const times = countOf(table, mark, player);
        const add = (): void => {
          onMark(mark, player, 1);
          announce(`${name}: ${count(times + 1, MARK_TITLES[mark])}.`);
        };
        return (
          <Button key={mark} aria-label={`Add a ${MARK_TITLES[mark]} for ${name}`} onClick={add}>
            {SHORT_TITLES[mark]}
            {times > 0 && <span className={styles.count}>{times}</span>}
          </Button>
        );
      })}
    </div>
  );
}

/** The marks at a table, each with a way to take one off. It grows below the buttons that add. */
export function MarkList({ state, table, onMark }: MarksProps): ReactNode {
  // Someone who left when the seats were changed keeps their marks.
  const players = new Set([...table.seats, ...table.buncos, ...table.miniBuncos]);
  return [...players].flatMap((player) =>
    MARKS.map((mark) => {
      if (player === null || !table[mark].includes(player)) return null;
      const name = nameOf(state, player);
      return (
        <p key={`${player} ${mark}`} className={styles.marked}>
          <span>
            <b>{name}</b>: {count(countOf(table, mark, player), MARK_TITLES[mark])}
          </span>
          <Button
            ignoresDoubleTap
            aria-label={`Remove a ${MARK_TITLES[mark]} from ${name}`}
            onClick={() => onMark(mark, player, -1)}
          >
            Remove
          </Button>
        </p>
      );
    }),
  );
}
