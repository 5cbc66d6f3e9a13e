import {
  countOf,
  type Draft,
  MARK_TITLES,
  MARKS,
  type Mark,
  nameOf,
} from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import type { NightState, Sitter } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import styles from "./result-form.module.css";

interface MarksProps {
  readonly state: NightState;
  readonly draft: Draft;
  readonly onMark: (mark: Mark, player: number, change: 1 | -1) => void;
}

const SHORT_TITLES: Record<Mark, string> = { buncos: "Bunco", miniBuncos: "Mini" };

/** One tap for each Bunco or mini Bunco that a player rolls. */
export function MarkButtons({
  state,
  draft,
  player,
  onMark,
}: MarksProps & { player: number }): ReactNode {
  const name = nameOf(state, player);
  return (
    <div className={styles.marks}>
      {MARKS.map((mark) => {
        const times = countOf(draft, mark, player);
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
export function MarkList({
  state,
  draft,
  seats,
  onMark,
}: MarksProps & { seats: readonly Sitter[] }): ReactNode {
  return seats.flatMap((player) =>
    MARKS.map((mark) => {
      if (player === null || !draft[mark].includes(player)) return null;
      const name = nameOf(state, player);
      return (
        <p key={`${player} ${mark}`} className={styles.marked}>
          <span>
            <b>{name}</b>: {count(countOf(draft, mark, player), MARK_TITLES[mark])}
          </span>
          <Button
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
