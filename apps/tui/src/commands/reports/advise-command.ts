import { cardText } from "@rattlecup/client/coach";
import { printable } from "@rattlecup/client/text";
import type { Position } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import type { VariantFlags } from "../../platform/cli/variant-flags.ts";

/** The command that asks about a position, ready for a shell. It chooses the card as these flags did. */
export function adviseCommand(
  { dice, rollsLeft, boxes = {}, yahtzeeBonus }: Position<BoxId>,
  variant: Variant,
  flags: VariantFlags,
): string {
  const values = {
    "--rolls-left": `${rollsLeft}`,
    "--card": cardText({ boxes, yahtzeeBonus }, variant),
    "--variant": flags.variant,
    "--rules": flags.rules,
  };
  const given = Object.entries(values).flatMap(([flag, value]) =>
    value ? [flag, shellWord(value)] : [],
  );
  return ["rattlecup", "advise", dice.join(""), ...given].join(" ");
}

function shellWord(text: string): string {
  if (/^\w[\w,./=-]*$/.test(text)) return text;
  const safe = printable(text);
  return process.platform === "win32" ? `"${safe}"` : `'${safe.replaceAll("'", `'\\''`)}'`;
}
