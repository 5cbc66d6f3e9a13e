import { roundTitle } from "@rattlecup/client/games/night";
import { type ReactNode, useState } from "react";
import { Paper } from "../../../ui/paper.tsx";
import styles from "../night.module.css";
import type { Hosting } from "./hosting.ts";
import { RoundResults } from "./round-results.tsx";

/** The results of any round so far, open to correction. */
export function Corrections({ game, play }: Hosting): ReactNode {
  const { state } = game;
  const [chosen, setChosen] = useState(state.rounds.length - 2);
  const round = state.rounds[chosen] ?? state.rounds.at(-1);
  if (!round) return null;
  return (
    <>
      <Paper className={styles.sheet}>
        <label className={styles.field}>
          Round to correct
          <select
            value={state.rounds.indexOf(round)}
            onChange={(event) => setChosen(Number(event.target.value))}
          >
            {state.rounds.map((each, index) => (
              <option key={roundTitle(state, each)} value={index}>
                {roundTitle(state, each)}
              </option>
            ))}
          </select>
        </label>
        <p className={styles.soft}>
          The standings follow each change at once. Seats stay as they were.
        </p>
      </Paper>
      <RoundResults game={game} play={play} round={round} />
    </>
  );
}
