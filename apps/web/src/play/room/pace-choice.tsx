import { PACE_WORDS } from "@rattlecup/client/online";
import { PACES, type Pace } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Choice } from "../../ui/choice.tsx";

const OPTIONS = PACES.map((value) => ({ value, label: PACE_WORDS[value].title }));

/** Live, or over days. */
export function PaceChoice({
  pace,
  onChange,
}: {
  pace: Pace;
  onChange: (pace: Pace) => void;
}): ReactNode {
  return (
    <Choice
      legend="Pace"
      options={OPTIONS}
      value={pace}
      onChange={onChange}
      note={PACE_WORDS[pace].summary}
    />
  );
}
