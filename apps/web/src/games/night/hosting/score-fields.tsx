import { type TypedScores, teamName, withScore } from "@rattlecup/client/games/night";
import { type NightState, type Sitter, TEAMS } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import styles from "../night.module.css";
import own from "./result-form.module.css";

interface ScoreFieldsProps {
  readonly state: NightState;
  readonly seats: readonly Sitter[];
  readonly scores: TypedScores;
  readonly onType: (scores: TypedScores) => void;
  readonly onEnter: () => void;
}

/** The teams' scores, for groups that keep them. They stay folded away until they are wanted. */
export function ScoreFields({
  state,
  seats,
  scores,
  onType,
  onEnter,
}: ScoreFieldsProps): ReactNode {
  const [isAskedFor, setIsAskedFor] = useState(false);
  // A group that entered scores in the last round will want to again.
  const keepsScores = state.rounds.at(-2)?.tables.some((table) => table.scores);
  return (
    <details
      className={own.scores}
      open={isAskedFor || keepsScores || scores.some(Boolean)}
      onToggle={(event) => setIsAskedFor(event.currentTarget.open)}
    >
      <summary>Scores, if you keep them</summary>
      <form
        className={styles.teams}
        onSubmit={(event) => {
          event.preventDefault();
          onEnter();
        }}
      >
        {TEAMS.map((team) => (
          <input
            key={team}
            aria-label={`Score of ${teamName(state, seats, team)}`}
            inputMode="numeric"
            autoComplete="off"
            value={scores[team]}
            onChange={(event) => onType(withScore(scores, team, event.target.value))}
          />
        ))}
        <Button type="submit">Enter the scores</Button>
      </form>
    </details>
  );
}
