import { describeVariant, placeAmong, variantChoices } from "@rattlecup/client/variants";
import { standardRulesOf, VARIANTS, type Variant, variantOf } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useEffect, useState } from "react";
import { watchSettings } from "../../../platform/storage/changes.ts";
import { settings } from "../../../platform/storage/settings.ts";
import { Select } from "../../../ui/select.tsx";
import { RulesChoice } from "../rules-choice.tsx";

interface CardChoiceProps {
  readonly variant: Variant;
  readonly onChange: (variant: Variant) => void;
}

/** The choice of a built-in or remembered card. */
export function CardSelect({ variant, onChange }: CardChoiceProps): ReactNode {
  // A static page knows nothing of what this browser remembers.
  const [known, setKnown] = useState<readonly Variant[]>(Object.values(VARIANTS));
  useEffect(() => {
    const read = (): void => setKnown(variantChoices(settings));
    read();
    return watchSettings(read);
  }, []);
  // A card from a game or a link stays on offer after another has been chosen.
  const [met, setMet] = useState(variant);
  if (placeAmong([...known, met], variant) < 0) setMet(variant);
  const choices = placeAmong(known, met) < 0 ? [...known, met] : known;
  const options = choices.map((choice, value) => ({
    value,
    label: known.includes(choice) ? choice.name : `${choice.name} (not kept)`,
  }));
  return (
    <Select
      label="Card"
      options={options}
      value={placeAmong(choices, variant)}
      onChange={(place) => onChange(choices[place] ?? variant)}
      note={`${describeVariant(variant)}.`}
    />
  );
}

/** The choice of a card and, while it is Yahtzee's own, of the joker rule. */
export function CardChoice({ variant, onChange }: CardChoiceProps): ReactNode {
  const rules = standardRulesOf(variant);
  return (
    <>
      <CardSelect variant={variant} onChange={onChange} />
      {rules && <RulesChoice rules={rules} onChange={(rules) => onChange(variantOf({ rules }))} />}
    </>
  );
}
