import type { Verdict } from "@rattlecup/client/online";
import { describeVerdict } from "@rattlecup/client/online";
import type { ReactElement } from "react";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Prose } from "../../ui/prose.tsx";

/** Three rows beside the Yahtzee card, or two across the Bunco screen. */
const VERDICT_WIDTH = 125;

/** What came of rechecking the dice, for the game-over screen. */
export function DiceVerdict({ verdict }: { readonly verdict: Verdict }): ReactElement {
  return (
    <Prose {...(!verdict.isFair && STYLE.warning)}>
      {clip(describeVerdict(verdict), VERDICT_WIDTH)}
    </Prose>
  );
}
