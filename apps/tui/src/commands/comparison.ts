import { parseCard } from "@rattlecup/client/coach";
import { isSameName } from "@rattlecup/engine";
import { compareBots } from "@rattlecup/engine/solver";
import { openBot } from "../platform/bots/open-bot.ts";
import type { BotSpec } from "../platform/bots/spec.ts";
import { withProgress } from "../platform/cli/progress.ts";
import { type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";
import { solve } from "../platform/coach/solver.ts";
import { clip } from "../platform/terminal/fit.ts";
import { comparisonLines } from "./reports/comparison.ts";
import { report } from "./reports/output.ts";

/** Two names this wide fit side by side in the report. */
const NAME_WIDTH = 20;

interface Flags extends VariantFlags {
  readonly games: number;
  readonly card?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

/** `rattlecup compare` */
export async function runComparison(first: BotSpec, second: BotSpec, flags: Flags): Promise<void> {
  const { games, seed, json } = flags;
  const variant = await variantFrom(flags);
  const card = parseCard(flags.card ?? "", variant);
  const solver = await solve(variant);
  const names = namesApart(clip(first.name, NAME_WIDTH), clip(second.name, NAME_WIDTH));
  const [a, b] = [openBot({ ...first, name: names[0] }), openBot({ ...second, name: names[1] })];
  try {
    const comparison = await withProgress(games, (onProgress) =>
      compareBots(solver, a.bot, b.bot, { games, seed, card, onProgress }),
    );
    report(json, { names, ...comparison }, () =>
      comparisonLines(comparison, { names, variant, card, flags }),
    );
  } finally {
    a.close();
    b.close();
  }
}

function namesApart(first: string, second: string): [string, string] {
  return isSameName(first, second) ? [`${first} 1`, `${second} 2`] : [first, second];
}
