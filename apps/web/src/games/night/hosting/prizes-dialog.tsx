import { AWARD_TITLES, parsePrizeForm, prizeFormOf } from "@rattlecup/client/games/night";
import { HOSTED_GROUP } from "@rattlecup/client/settings";
import { PRIZE_KINDS } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";
import { FormDialog } from "../../../play/form-dialog.tsx";
import type { Hosting } from "./hosting.ts";
import styles from "./prizes-dialog.module.css";

/** The stake and each award's share of the pot. It starts from what the group last played for. */
export function PrizesDialog({
  game,
  play,
  onClose,
}: Hosting & { onClose: () => void }): ReactNode {
  const [{ stake, shares }, setTyped] = useState(() =>
    prizeFormOf(game.state.stakes ?? settings.get(HOSTED_GROUP).stakes),
  );
  const save = (): void => {
    const stakes = parsePrizeForm(stake, shares);
    const refusal = play({ type: "prizes", ...stakes });
    if (refusal) throw new Error(refusal.message);
    settings.update(HOSTED_GROUP, (group) => ({ ...group, stakes }));
  };
  return (
    <FormDialog title="Prizes" action="Save" onSubmit={save} onClose={onClose}>
      <label className={styles.row}>
        <b>Stake for each person</b>
        <input
          value={stake}
          inputMode="decimal"
          autoComplete="off"
          placeholder="None"
          onChange={({ target }) => setTyped({ stake: target.value, shares })}
        />
      </label>
      <fieldset className={styles.shares}>
        <legend>
          <b>Shares of the pot, in percent</b>
        </legend>
        {PRIZE_KINDS.map((kind) => (
          <label key={kind} className={styles.row}>
            <span>{AWARD_TITLES[kind]}</span>
            <input
              value={shares[kind]}
              inputMode="numeric"
              autoComplete="off"
              onChange={({ target }) =>
                setTyped({ stake, shares: { ...shares, [kind]: target.value } })
              }
            />
          </label>
        ))}
      </fieldset>
      <p>
        Most points needs the scores from every table. The share of an award that nobody wins goes
        to the others. Rattlecup only does the sums, and handles no money.
      </p>
    </FormDialog>
  );
}
