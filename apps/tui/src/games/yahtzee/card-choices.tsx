import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import type { Settings } from "@rattlecup/client/settings";
import { describeVariant, placeAmong, variantChoices } from "@rattlecup/client/variants";
import {
  JOKER_RULES,
  type JokerRule,
  standardRulesOf,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { clip } from "../../platform/terminal/fit.ts";
import type { RoomRow } from "../../play/room/room-props.ts";
import { cycle } from "../../ui/bindings.ts";
import { HouseRulesScreen } from "./house-rules/house-rules-screen.tsx";
import { RulesScreen } from "./house-rules/rules-screen.tsx";

/** What someone who may change the card needs. */
export interface CardChooser {
  readonly settings: Settings;
  /** The columns that the row has for the card's name. */
  readonly nameWidth: number;
  /** A card to offer besides the built-in and the remembered ones. */
  readonly other?: Variant;
  readonly setVariant: (variant: Variant) => void;
  readonly setRules: (rules: JokerRule) => void;
}

/** The rows for a game's card and, on Yahtzee's own, its joker rule. Without a chooser, they are only read. */
export function cardChoices(variant: Variant, chooser?: CardChooser): RoomRow[] {
  const rules = standardRulesOf(variant);
  return [cardRow(variant, chooser), ...(rules ? [jokerRow(rules, chooser)] : [])];
}

function cardRow(variant: Variant, chooser?: CardChooser): RoomRow {
  const row = { id: "card", label: "Score card" };
  if (!chooser) {
    return {
      ...row,
      detail: variant.name,
      note: `${describeVariant(variant)}. Enter shows the whole card.`,
      screen: (onBack) => <RulesScreen variant={variant} onBack={onBack} />,
    };
  }
  const { settings, nameWidth, other = variant, setVariant } = chooser;
  return {
    ...row,
    detail: `‹ ${clip(variant.name, nameWidth)} ›`,
    note: `${describeVariant(variant)}. Enter lists every card, and lets you write house rules.`,
    change(by) {
      const choices = variantChoices(settings, other);
      setVariant(cycle(choices, choices[placeAmong(choices, variant)] ?? variant, by));
    },
    screen: (onBack) => (
      <HouseRulesScreen
        current={variant}
        verb="use"
        onChoose={(chosen) => {
          // Yahtzee is listed once, so choosing it again must not reset its joker rule.
          if (placeAmong([chosen], variant) < 0) setVariant(chosen);
          onBack();
        }}
        onSave={setVariant}
        onBack={onBack}
      />
    ),
  };
}

function jokerRow(rules: JokerRule, chooser?: CardChooser): RoomRow {
  const { title, summary } = JOKER_RULE_WORDS[rules];
  const row = { id: "rules", label: "Joker rules", detail: title, note: summary };
  if (!chooser) return row;
  return {
    ...row,
    detail: `‹ ${title} ›`,
    change: (by) => chooser.setRules(cycle(JOKER_RULES, rules, by)),
  };
}
