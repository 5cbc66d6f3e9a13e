import {
  needsRollOff,
  resultFormOf,
  scoresAt,
  type TypedScores,
  tableTitle,
  teamName,
} from "@rattlecup/client/games/night";
import {
  type Mark,
  type NightTable,
  type TableId,
  TEAMS,
  type Team,
  teamOf,
} from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { Name } from "../name.tsx";
import styles from "../night.module.css";
import type { Hosting } from "./hosting.ts";
import { MarkButtons, MarkList, useRepeatedMark } from "./marks.tsx";
import own from "./result-form.module.css";
import { ScoreFields } from "./score-fields.tsx";
import { useTypedScores } from "./use-draft.ts";

interface ResultFormProps extends Hosting {
  /** Give the form a `key` that changes with this. */
  readonly id: TableId;
  readonly table: NightTable;
}

/** The id of a table's form on the page. */
export function anchorOf(table: number): string {
  return `table-${table}`;
}

/** One table's round: its marks, its winner and its scores. */
export function ResultForm({ game, play, may, id, table }: ResultFormProps): ReactNode {
  const { state } = game;
  const [typed, keep] = useTypedScores(game, id);
  const [retyped, setRetyped] = useState<TypedScores>();
  const [problem, setProblem] = useState<string>();
  const [repeated, setRepeated] = useRepeatedMark();
  const form = resultFormOf(id, table, play);
  const isReported = table.winner !== undefined;
  const scores = isReported ? (retyped ?? scoresAt(table)) : typed;
  const isInPlay = !state.isOver && id.set === state.set && id.round === state.round;
  const canTakeBack = isReported && isInPlay && (may?.({ type: "take-back", ...id }) ?? true);

  const settle = (fault: string | undefined): void => {
    setProblem(fault);
    if (!fault) setRetyped(undefined);
  };
  const enter = (winner?: Team): void => settle(form.enter(scores, winner));
  const mark = (kind: Mark, player: number, change: 1 | -1): void => {
    setRepeated(undefined);
    setProblem(form.mark(kind, player, change));
  };

  return (
    <Paper
      id={anchorOf(id.table)}
      tabIndex={-1}
      className={classes(styles.card, own.form)}
      aria-label={tableTitle(id.table)}
    >
      <div className={classes(own.head, isReported && own.finished)}>
        <h2>
          {isReported && <Icon name="check" />}
          {tableTitle(id.table)}
          {isReported && <span className="unseen">, finished</span>}
        </h2>
        {canTakeBack && (
          <Button
            variant="quiet"
            aria-label={`Take back the winner at ${tableTitle(id.table)}`}
            onClick={() => settle(form.takeBack())}
          >
            <Icon name="undo" /> Take back
          </Button>
        )}
      </div>
      <div className={styles.teams}>
        {TEAMS.map((team) => {
          const hasWon = table.winner === team;
          const verdict = needsRollOff(scores) ? "won the roll-off" : "won";
          return (
            <div key={team} className={classes(styles.team, hasWon && styles.ahead)}>
              {teamOf(table.seats, team).map((sitter) => (
                <div key={sitter ?? "ghost"} className={own.person}>
                  <Name state={state} sitter={sitter} />
                  {sitter !== null && (
                    <MarkButtons
                      state={state}
                      table={table}
                      player={sitter}
                      repeated={repeated}
                      onMark={mark}
                      onRepeat={setRepeated}
                    />
                  )}
                </div>
              ))}
              <Button
                size="large"
                variant={isReported && !hasWon ? "plain" : "primary"}
                className={own.won}
                aria-label={`${teamName(state, table.seats, team)}: they ${verdict}`}
                aria-pressed={hasWon}
                onClick={() => (hasWon && !retyped) || enter(team)}
              >
                {hasWon && <Icon name="check" />}
                They {verdict}
              </Button>
            </div>
          );
        })}
      </div>
      {problem && <Notice>{problem}</Notice>}
      <MarkList state={state} table={table} repeated={repeated} onMark={mark} />
      <ScoreFields
        state={state}
        seats={table.seats}
        scores={scores}
        onType={isReported ? setRetyped : keep}
        onEnter={() => enter()}
      />
    </Paper>
  );
}
