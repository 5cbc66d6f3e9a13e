import { isSameName } from "@rattlecup/engine";
import {
  JOKER_RULES,
  type JokerRule,
  parseVariant,
  VARIANTS,
  type Variant,
  variantOf,
} from "@rattlecup/engine/yahtzee";
import { type Command, Option } from "commander";
import { warn } from "./failure.ts";
import { oneOf } from "./flags.ts";

const RULES_HELP = `
An extra Yahtzee is five alike once the Yahtzee box is filled. With --rules:
  forced  It earns 100, and must go in the upper box of its face. If that is
          filled, it is a joker: it earns any lower box's fixed points.
  free    It earns 100, and goes in any open box. It is a joker there if the
          upper box of its face is filled.
  none    It is an ordinary roll, with no bonus and no joker.`;

/** The flags that choose a score card. */
export interface VariantFlags {
  readonly variant?: string;
  readonly rules?: JokerRule;
}

/** Gives a command `--variant` and `--rules`, and the help that explains them. */
export function addVariantFlags(command: Command): Command {
  const parse = oneOf(JOKER_RULES, "--rules");
  const parseAnyName = (text: string): JokerRule =>
    parse(text.replace(/^\s*official\s*$/i, "forced"));
  const rules = new Option(
    "--rules <rules>",
    `the rule for an extra Yahtzee: ${JOKER_RULES.join(", ")} (default: forced, or the variant's own)`,
  );
  return command
    .option(
      "--variant <name|file>",
      `the score card: ${Object.keys(VARIANTS).join(", ")}, or the name, file or link of house rules`,
      Object.assign((text: string) => text, { words: Object.keys(VARIANTS), takesFile: true }),
    )
    .addOption(rules.argParser(Object.assign(parseAnyName, { words: parse.words })))
    .addHelpText("after", RULES_HELP);
}

/** The variant that a command's flags choose. Rejects with a sentence. */
export async function variantFrom({ variant: typed, rules }: VariantFlags): Promise<Variant> {
  if (typed === undefined) return variantOf({ rules });
  const [, builtIn] = Object.entries(VARIANTS).find(([name]) => isSameName(name, typed)) ?? [];
  const variant = builtIn ?? (await (await import("./find-variant.ts")).findVariant(typed));
  if (!variant.extra && rules !== undefined && rules !== "none")
    warn(`${variant.name} has no extra Yahtzees, so --rules changes nothing.`);
  return parseVariant(variant, rules);
}
