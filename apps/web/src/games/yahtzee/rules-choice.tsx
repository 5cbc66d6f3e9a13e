import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { JOKER_RULES, type JokerRule } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Choice } from "../../ui/choice.tsx";

const OPTIONS = JOKER_RULES.map((value) => ({ value, label: JOKER_RULE_WORDS[value].title }));

/** The choice of joker rule, with what the chosen one means. */
export function RulesChoice({
  rules,
  onChange,
}: {
  rules: JokerRule;
  onChange: (rules: JokerRule) => void;
}): ReactNode {
  return (
    <Choice
      legend="Rules"
      options={OPTIONS}
      value={rules}
      onChange={onChange}
      note={JOKER_RULE_WORDS[rules].summary}
    />
  );
}
