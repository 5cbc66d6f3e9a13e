import { nameOf, partnerName, placeOf, seatingOf } from "@rattlecup/client/games/night";
import { type NightState, nextSeating } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { classes } from "../../../ui/classes.ts";
import { PAPER } from "../../../ui/paper.tsx";
import { Pages } from "./pages.tsx";
import styles from "./seat-chart.module.css";

/** With more people than this, the space goes to their own names. */
const MOST_WITH_PARTNERS = 30;

/** Every name from A to Z with its table: for the next round, once all results are in. */
export function SeatChart({ state }: { state: NightState }): ReactNode {
  const seating = nextSeating(state) ?? seatingOf(state);
  const people = seating
    .flat()
    .flatMap((player) =>
      player === null ? [] : { player, name: nameOf(state, player), ...placeOf(seating, player) },
    )
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section className={classes(PAPER, styles.chart)} aria-label="Seats">
      <Pages largest={4} caption="The number is your table, and 1 is the head table.">
        <ul>
          {people.map(({ player, name, table, partner = null }) => (
            <li key={player} data-item>
              <span>
                <bdi>{name}</bdi>
                {people.length <= MOST_WITH_PARTNERS && (
                  <small> with {partnerName(state, partner)}</small>
                )}
              </span>
              <span className="unseen">, table </span>
              <b>{table}</b>
            </li>
          ))}
        </ul>
      </Pages>
    </section>
  );
}
