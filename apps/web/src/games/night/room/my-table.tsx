import {
  describeResultsIn,
  partnerName,
  placeOf,
  seatingOf,
  tableTitle,
} from "@rattlecup/client/games/night";
import { type NightState, nextSeating, tablesOf } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { BellIcon } from "../bell.tsx";
import type { Hosting } from "../hosting/hosting.ts";
import { ResultForm } from "../hosting/result-form.tsx";
import styles from "./guest.module.css";

interface MyTableProps extends Hosting {
  readonly player: number;
  readonly hasBell: boolean;
  /** Whether nothing from this phone is on its way or in trouble. */
  readonly isSettled: boolean;
}

/** A guest's place, their table's result, and the bell if it is theirs to ring. */
export function MyTable({ player, hasBell, isSettled, ...hosting }: MyTableProps): ReactNode {
  const { game, play } = hosting;
  const { state } = game;
  const number = placeOf(seatingOf(state), player)?.table ?? 0;
  const own = tablesOf(state)[number - 1];
  const id = { set: state.set, round: state.round, table: number };
  const isPlaying = own?.winner === undefined;
  const isAnyPlaying = tablesOf(state).some(({ winner }) => winner === undefined);
  return (
    <div className={styles.mine}>
      <div className={styles.top}>
        <div role="status">
          <Place state={state} player={player} />
          {!isPlaying && isAnyPlaying && (
            <p className={styles.wait}>
              {isSettled && "Your result is in. "}
              {describeResultsIn(state)}.
            </p>
          )}
        </div>
        {hasBell && isPlaying && (
          <Button
            size="large"
            ignoresDoubleTap
            aria-label="Ring the bell"
            onClick={() => play({ type: "bell" })}
          >
            <BellIcon /> Ring
          </Button>
        )}
      </div>
      {own && <ResultForm key={Object.values(id).join()} {...hosting} id={id} table={own} />}
    </div>
  );
}

function Place({ state, player }: { state: NightState; player: number }): ReactNode {
  const next = nextSeating(state);
  const place = placeOf(next ?? seatingOf(state), player);
  if (!place) {
    return <p className={styles.place}>You sit {next ? "the next" : "this"} round out.</p>;
  }
  return (
    <p className={next ? styles.next : styles.place}>
      {next ? "Next round" : "Your seat"} <b>{tableTitle(place.table)}</b> with{" "}
      <bdi>{partnerName(state, place.partner)}</bdi>
    </p>
  );
}
