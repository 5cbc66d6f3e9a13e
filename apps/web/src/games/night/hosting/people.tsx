import {
  type AttendanceChange,
  arrivalOf,
  attendeesOf,
  describeTurnout,
} from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { announce } from "../../../ui/announce.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import styles from "../night.module.css";
import { RenameButton } from "../rename-button.tsx";
import { ConfirmEnd } from "./confirm-end.tsx";
import type { Hosting } from "./hosting.ts";
import own from "./people.module.css";

interface PeopleProps extends Hosting {
  readonly rename: Match<NightGame>["rename"];
}

/** Who is here, for correcting names, adding latecomers and marking those who leave or come back. */
export function People({ game, play, rename }: PeopleProps): ReactNode {
  const { present, isOver } = game.state;
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  const [unconfirmed, setUnconfirmed] = useState<AttendanceChange>();

  const enter = ({ move, announcement }: AttendanceChange): boolean => {
    const refusal = play(move);
    setProblem(refusal?.message);
    setUnconfirmed(undefined);
    if (!refusal) announce(announcement);
    return !refusal;
  };

  return (
    <Paper className={styles.sheet}>
      <h2>Who is here</h2>
      <p role="status">{describeTurnout(present.length)}</p>
      {!isOver && (
        <>
          <form
            className={own.row}
            onSubmit={(event) => {
              event.preventDefault();
              if (enter(arrivalOf(typed))) setTyped("");
            }}
          >
            <label className={styles.field}>
              A latecomer's name
              <input
                value={typed}
                autoComplete="off"
                onChange={(event) => setTyped(event.target.value)}
              />
            </label>
            <Button type="submit">Add</Button>
          </form>
          <p className={styles.soft}>
            Once a round has begun, coming and going counts from the next.
          </p>
        </>
      )}
      {problem && <Notice>{problem}</Notice>}
      <ul className={own.list}>
        {attendeesOf(game.state).map(({ player, name, isHere, action, change }) => (
          <li key={player}>
            {isHere ? <b>{name}</b> : <span className={styles.soft}>{name} has left</span>}
            <RenameButton name={name} onRename={(next) => rename(player, next)} />
            {!isOver && (
              <Button
                ignoresDoubleTap
                aria-label={`${name} ${action}`}
                onClick={() => (change.warning ? setUnconfirmed(change) : enter(change))}
              >
                {isHere ? "Leaving" : "Back"}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {unconfirmed?.warning && (
        <ConfirmEnd
          reason={unconfirmed.warning}
          onEnd={() => enter(unconfirmed)}
          onClose={() => setUnconfirmed(undefined)}
        />
      )}
    </Paper>
  );
}
