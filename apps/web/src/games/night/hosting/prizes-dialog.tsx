import {
  AWARD_TITLES,
  describePrizeForm,
  type PrizeForm,
  parsePrizeForm,
  prizeFormOf,
  withFigure,
} from "@rattlecup/client/games/night";
import { HOSTED_GROUP } from "@rattlecup/client/settings";
import { PRIZE_KINDS } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";
import { FormDialog } from "../../../play/form-dialog.tsx";
import { Choice, Toggle } from "../../../ui/choice.tsx";
import type { Hosting } from "./hosting.ts";
import styles from "./prizes-dialog.module.css";

const WAYS = [
  { value: "shares", label: "Shares in %" },
  { value: "amounts", label: "Amounts" },
] as const;

/** The stake, and what each award takes from the pot. It starts from the group's last prizes. */
export function PrizesDialog({
  game: { state },
  play,
  onClose,
}: Hosting & { onClose: () => void }): ReactNode {
  const [form, setForm] = useState(() =>
    prizeFormOf(state.stakes ?? settings.get(HOSTED_GROUP).stakes),
  );
  const change = (part: Partial<PrizeForm>): void => setForm({ ...form, ...part });
  const save = (): void => {
    const stakes = parsePrizeForm(form, state);
    const refusal = play({ type: "prizes", ...stakes });
    if (refusal) throw new Error(refusal.message);
    settings.update(HOSTED_GROUP, (group) => ({ ...group, stakes }));
  };
  return (
    <FormDialog
      title="Prizes"
      action="Save"
      summary={describePrizeForm(form, state)}
      onSubmit={save}
      onClose={onClose}
    >
      <div className={styles.figures}>
        <Figure
          label="Stake for each person"
          value={form.stake}
          onType={(stake) => change({ stake })}
        />
        <Figure
          label="Held back for supplies"
          value={form.supplies}
          onType={(supplies) => change({ supplies })}
        />
      </div>
      <div className={styles.figures}>
        <Choice
          legend="The prizes are"
          options={WAYS}
          value={form.way}
          onChange={(way) => change({ way })}
        />
        {PRIZE_KINDS.map((kind) => (
          <Figure
            key={kind}
            label={AWARD_TITLES[kind]}
            value={form[form.way][kind]}
            onType={(typed) => setForm(withFigure(form, kind, typed))}
          />
        ))}
        <Toggle
          label="One prize for each person"
          isOn={form.onePrizeEach}
          onChange={(onePrizeEach) => change({ onePrizeEach })}
        />
      </div>
      <p>
        With one prize each, a person keeps the one that pays them most, and the others go to the
        next in line. Most points needs the scores from every table. The money of an award that
        nobody wins goes to the others. Rattlecup only does the sums, and handles no money.
      </p>
    </FormDialog>
  );
}

interface FigureProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly onType: (typed: string) => void;
}

function Figure({ label, value, onType }: FigureProps): ReactNode {
  return (
    <label className={styles.row}>
      <span>{label}</span>
      <input
        value={value}
        inputMode="decimal"
        autoComplete="off"
        placeholder="None"
        onChange={({ target }) => onType(target.value)}
      />
    </label>
  );
}
