import { dieContenders, nameOf } from "@rattlecup/client/games/night";
import type { NightRound } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { Choice } from "../../../ui/choice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import styles from "../night.module.css";
import type { Hosting } from "./hosting.ts";
import { ResultForm } from "./result-form.tsx";

/** Every table's form for one round, and the travelling die if several people could have it. */
export function RoundResults({ round, ...hosting }: Hosting & { round: NightRound }): ReactNode {
  const { game, play } = hosting;
  const id = { set: round.set, round: round.round };
  const forms = round.tables.map((table, index) => ({ table, id: { ...id, table: index + 1 } }));
  const rollers = dieContenders(game.state, round);
  return (
    <>
      <div className={styles.tables}>
        {forms.map((form) => (
          <ResultForm key={Object.values(form.id).join()} {...hosting} {...form} />
        ))}
      </div>
      {rollers.length > 0 && round.dieHolder !== undefined && (
        <Paper className={styles.sheet}>
          <Choice
            legend="Who rolled the last Bunco, and takes the travelling die?"
            options={rollers.map((player) => ({
              value: player,
              label: nameOf(game.state, player),
            }))}
            value={round.dieHolder}
            onChange={(player) => play({ type: "give-die", ...id, player })}
          />
        </Paper>
      )}
    </>
  );
}
