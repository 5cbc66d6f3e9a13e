import { DEFAULT_TABLES } from "@rattlecup/client/games/night";
import { type NightSetup, TABLE_SIZE, tablesFor } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { useBackToClose } from "../../../ui/back.ts";
import { Button, ButtonRow } from "../../../ui/button.tsx";
import { Toggle } from "../../../ui/choice.tsx";
import { classes } from "../../../ui/classes.ts";
import { PageFrame } from "../../../ui/page-frame.tsx";
import { Paper } from "../../../ui/paper.tsx";
import styles from "./print.module.css";
import { ScoreSheet } from "./score-sheet.tsx";
import { TableCard } from "./table-card.tsx";

interface PrintViewProps {
  readonly group: Required<Omit<NightSetup, "players" | "realDice">> & {
    readonly players: readonly string[];
  };
  readonly onBack: () => void;
}

/** Score sheets and table cards as they will print. Seats without a name get blank sheets. */
export function PrintView({ group, onBack }: PrintViewProps): ReactNode {
  const [hasSheets, setHasSheets] = useState(true);
  const [hasCards, setHasCards] = useState(true);
  useBackToClose(onBack);
  const tables = tablesFor(group.players.length) || DEFAULT_TABLES;
  const numbers = (length: number): number[] => [...Array(length).keys()];
  return (
    <PageFrame title="Score sheets and table cards">
      <Paper className={styles.controls}>
        <div>
          <Toggle label="A score sheet for everyone" isOn={hasSheets} onChange={setHasSheets} />
          <Toggle label="A card for each table" isOn={hasCards} onChange={setHasCards} />
        </div>
        <ButtonRow>
          <Button size="large" onClick={onBack}>
            Back
          </Button>
          <Button
            size="large"
            variant="primary"
            disabled={!hasSheets && !hasCards}
            onClick={() => print()}
          >
            Print
          </Button>
        </ButtonRow>
      </Paper>
      {hasSheets && (
        <div className={classes(styles.pages, styles.sheets)}>
          {numbers(tables * TABLE_SIZE).map((seat) => (
            <ScoreSheet key={seat} name={group.players[seat]} sets={group.sets} />
          ))}
        </div>
      )}
      {hasCards && (
        <div className={styles.pages}>
          {numbers(tables).map((index) => (
            <TableCard
              key={index}
              table={index + 1}
              tables={tables}
              rotation={group.rotation}
              houseRules={group.houseRules}
            />
          ))}
        </div>
      )}
    </PageFrame>
  );
}
