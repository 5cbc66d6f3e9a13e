import { nameOf, partnerName, placeOf, seatingOf } from "@rattlecup/client/games/night";
import { type NightState, nextSeating } from "@rattlecup/engine/night";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { classes } from "../../../ui/classes.ts";
import { PAPER } from "../../../ui/paper.tsx";
import styles from "./seat-chart.module.css";

const MOST_ON_A_PAGE = 60;
const MOST_IN_A_COLUMN = 15;
/** With this few rows, each has room for a partner's name too. */
const ROOMY_ROWS = 10;
const LONG_NAME = 19;
const PAGE_MS = 8000;

/** Every name from A to Z with its table: for the next round, once all results are in. */
export function SeatChart({ state }: { state: NightState }): ReactNode {
  const seating = nextSeating(state) ?? seatingOf(state);
  const people = seating
    .flat()
    .flatMap((player) =>
      player === null ? [] : { name: nameOf(state, player), ...placeOf(seating, player) },
    )
    .sort((a, b) => a.name.localeCompare(b.name));
  const pages = Math.ceil(people.length / MOST_ON_A_PAGE);
  const page = usePage(pages);
  const size = Math.ceil(people.length / pages);
  const columns =
    size <= 3 * ROOMY_ROWS
      ? Math.max(2, Math.ceil(size / ROOMY_ROWS))
      : Math.ceil(size / MOST_IN_A_COLUMN);
  const rows = Math.ceil(size / columns);
  return (
    <section className={classes(PAPER, styles.chart)} aria-label="Seats">
      <ul style={{ "--rows": rows, "--columns": columns } as CSSProperties}>
        {people.slice(page * size, (page + 1) * size).map(({ name, table, partner = null }) => (
          <li key={name} style={{ "--letters": name.length } as CSSProperties}>
            <span className={classes(styles.who, name.length > LONG_NAME && styles.long)}>
              <bdi>{name}</bdi>
              {rows <= ROOMY_ROWS && <small> with {partnerName(state, partner)}</small>}
            </span>
            <span className="unseen">, table </span>
            <b>{table}</b>
          </li>
        ))}
      </ul>
      <p>
        The number is your table, and 1 is the head table.{" "}
        {pages > 1 && `Page ${page + 1} of ${pages}.`}
      </p>
    </section>
  );
}

function usePage(pages: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  return turns % pages;
}
