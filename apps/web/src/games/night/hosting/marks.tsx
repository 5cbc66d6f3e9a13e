import { MARK_TITLES, nameOf } from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import {
  countOf,
  MARKS,
  type Mark,
  type NightState,
  type NightTable,
} from "@rattlecup/engine/night";
import { type ReactNode, useEffect, useState } from "react";
import { announce } from "../../../ui/announce.ts";
import { Button } from "../../../ui/button.tsx";
import styles from "./result-form.module.css";

/** One kind of mark of one player. */
interface PlayersMark {
  readonly mark: Mark;
  readonly player: number;
}

interface MarksProps {
  readonly state: NightState;
  readonly table: NightTable;
  readonly onMark: (mark: Mark, player: number, change: 1 | -1) => void;
  /** The mark whose button was tapped again just now. */
  readonly repeated: PlayersMark | undefined;
}

interface MarkButtonsProps extends MarksProps {
  readonly player: number;
  /** Called for a tap on a button whose mark is already made. */
  readonly onRepeat: (repeated: PlayersMark) => void;
}

const SHORT_TITLES: Record<Mark, string> = { buncos: "Bunco", miniBuncos: "Mini" };
const HINT_MS = 5000;

/** Remembers for a few seconds which mark's button was tapped again, to point the way to Add. */
export function useRepeatedMark(): [PlayersMark | undefined, (mark?: PlayersMark) => void] {
  const [repeated, setRepeated] = useState<PlayersMark>();
  useEffect(() => {
    const timer = repeated && setTimeout(() => setRepeated(undefined), HINT_MS);
    return () => clearTimeout(timer);
  }, [repeated]);
  return [repeated, setRepeated];
}

/**
 * One tap for a player's first Bunco or mini Bunco. The button then only shows the count, so that no
 * second tap marks another, however slow it is. More are added in the {@link MarkList}.
 */
export function MarkButtons({ player, onRepeat, ...props }: MarkButtonsProps): ReactNode {
  const name = nameOf(props.state, player);
  return (
    <div className={styles.marks}>
      {MARKS.map((mark) => {
        const times = countOf(props.table, mark, player);
        const title = MARK_TITLES[mark];
        return (
          <Button
            key={mark}
            ignoresDoubleTap
            className={times > 0 ? styles.made : undefined}
            aria-label={
              times > 0 ? `${name} has ${count(times, title)}` : `Add a ${title} for ${name}`
            }
            onClick={() => (times > 0 ? onRepeat({ mark, player }) : add(props, { mark, player }))}
          >
            {SHORT_TITLES[mark]}
            {times > 0 && <span className={styles.count}>{times}</span>}
          </Button>
        );
      })}
      {props.repeated?.player === player && (
        <small role="alert" className={styles.hint}>
          For another, tap Add below.
        </small>
      )}
    </div>
  );
}

/** The marks at a table, each with a way to add one or take one off. It grows below the buttons. */
export function MarkList(props: MarksProps): ReactNode {
  const { state, table, repeated, onMark } = props;
  // Someone who left when the seats were changed keeps their marks.
  const players = new Set([...table.seats, ...table.buncos, ...table.miniBuncos]);
  return [...players].flatMap((player) =>
    MARKS.map((mark) => {
      if (player === null || !table[mark].includes(player)) return null;
      const [name, title] = [nameOf(state, player), MARK_TITLES[mark]];
      const isRepeated = repeated?.mark === mark && repeated.player === player;
      return (
        <p key={`${player} ${mark}`} className={styles.marked}>
          <span>
            <b>{name}</b>:{" "}
            <span className={styles.tally}>{count(countOf(table, mark, player), title)}</span>
          </span>
          <span className={styles.changes}>
            <Button
              ignoresDoubleTap
              variant={isRepeated ? "primary" : "plain"}
              aria-label={`Add a ${title} for ${name}`}
              onClick={() => add(props, { mark, player })}
            >
              Add
            </Button>
            <Button
              ignoresDoubleTap
              aria-label={`Remove a ${title} from ${name}`}
              onClick={() => onMark(mark, player, -1)}
            >
              Remove
            </Button>
          </span>
        </p>
      );
    }),
  );
}

function add({ state, table, onMark }: MarksProps, { mark, player }: PlayersMark): void {
  const times = countOf(table, mark, player) + 1;
  onMark(mark, player, 1);
  announce(`${nameOf(state, player)}: ${count(times, MARK_TITLES[mark])}.`);
}
