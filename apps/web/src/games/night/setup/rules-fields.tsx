import type { Group } from "@rattlecup/client/games/night";
import { HOUSE_RULE_WORDS, ROTATION_WORDS, toggleHouseRule } from "@rattlecup/client/games/night";
import { HOUSE_RULES, MAX_SETS, ROTATIONS } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { Choice, Toggle } from "../../../ui/choice.tsx";
import styles from "../night.module.css";

const SETS = Array.from({ length: MAX_SETS }, (_, index) => ({
  value: index + 1,
  label: `${index + 1}`,
}));

interface RulesFieldsProps {
  readonly group: Group;
  readonly onChange: (group: Group) => void;
}

/** The sets, the rotation and the house rules. */
export function RulesFields({ group, onChange }: RulesFieldsProps): ReactNode {
  const { sets, rotation, houseRules } = group;
  return (
    <>
      <Choice
        legend="Sets of six rounds"
        options={SETS}
        value={sets}
        onChange={(sets) => onChange({ ...group, sets })}
      />
      <Choice
        legend="How teams move"
        options={ROTATIONS.map((value) => ({ value, label: ROTATION_WORDS[value].title }))}
        value={rotation}
        onChange={(rotation) => onChange({ ...group, rotation })}
        note={ROTATION_WORDS[rotation].detail}
      />
      <fieldset>
        <legend>
          <b>House rules</b>
        </legend>
        {HOUSE_RULES.map((rule) => (
          <div key={rule}>
            <Toggle
              label={HOUSE_RULE_WORDS[rule].title}
              isOn={houseRules.includes(rule)}
              onChange={() => onChange({ ...group, houseRules: toggleHouseRule(group, rule) })}
            />
            <small className={styles.soft}>{HOUSE_RULE_WORDS[rule].detail}</small>
          </div>
        ))}
      </fieldset>
    </>
  );
}
