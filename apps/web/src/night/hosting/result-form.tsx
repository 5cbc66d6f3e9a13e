import {
  type Draft,
  type Mark,
  needsRollOff,
  resultFormOf,
  tableTitle,
  teamName,
  withMark,
} from "@rattlecup/client/games/night";
import { type NightTable, type TableId, TEAMS, type Team, teamOf } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Paper } from "../../ui/paper.tsx";
import { Name } from "../name.tsx";
import styles from "../night.module.css";
import type { Hosting } from "./hosting.ts";
import { MarkButtons, MarkList } from "./marks.tsx";
import own from "./result-form.module.css";
import { ScoreFields } from "./score-fields.tsx";
import { useDraft } from "./use-draft.ts";

interface ResultFormProps extends Hosting {
  /** Give the form a `key` that changes with this. */
  readonly id: TableId;
  readonly table: NightTable;
}

/** One table's round: its marks, its winner and its scores. */
export function ResultForm({ game, play, id, table }: ResultFormProps): ReactNode {
  const { state } = game;
  const [kept, keep] = useDraft(game, id);
  const [retyped, setRetyped] = useState<Draft["scores"]>();
  const [problem, setProblem] = useState<string>();
  const form = resultFormOf({ id, table, kept, keep, play });
  const { isReported, saved } = form;
  const draft = { ...saved, scores: retyped ?? saved.scores };

  const report = (fault: string | undefined): void => {
    setProblem(fault);
    if (!fault) setRetyped(undefined);
  };
  const enter = (winner?: Team): void => report(form.enter(draft, winner));
  const mark = (kind: Mark, player: number, change: 1 | -1): void =>
    report(form.change(withMark(saved, kind, player, change)));
  const type = (next: Draft): void => (isReported ? setRetyped(next.scores) : keep(next));

  return (
    <Paper className={styles.card} aria-label={tableTitle(id.table)}>
      <h2>{tableTitle(id.table)}</h2>
      <div className={styles.teams}>
        {TEAMS.map((team) => {
          const hasWon = table.winner === team;
          const verdict = needsRollOff(draft) ? "won the roll-off" : "won";
          return (
            <div key={team} className={classes(styles.team, hasWon && styles.ahead)}>
              {teamOf(table.seats, team).map((sitter) => (
                <div key={sitter ?? "ghost"} className={own.person}>
                  <Name state={state} sitter={sitter} />
                  {sitter !== null && (
                    <MarkButtons state={state} draft={draft} player={sitter} onMark={mark} />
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
      <MarkList state={state} draft={draft} seats={table.seats} onMark={mark} />
      <ScoreFields
        state={state}
        seats={table.seats}
        draft={draft}
        onType={type}
        onEnter={() => enter()}
      />
    </Paper>
  );
}
