import { describeDecision, gradeOf } from "@rattlecup/client/coach";
import { rightKeep } from "@rattlecup/client/games/yahtzee";
import type { Decision } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { DICE_COUNT, type Variant } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { clip } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Dice, type DieSize, diceWidth } from "../../../ui/dice.tsx";

interface DecisionDiceProps {
  readonly decision: Decision<BoxId>;
  readonly variant: Variant;
  readonly size: DieSize;
}

/** The dice of one decision, with those that the best move keeps picked out, and two rows of words. */
export function DecisionDice({ decision, variant, size }: DecisionDiceProps): ReactElement {
  const { played, better } = describeDecision(decision, variant);
  const kept = rightKeep(decision);
  const dice = decision.dice.map((face, position) => {
    const isMarked = kept?.includes(position) ?? false;
    return { face, isMarked, caption: isMarked ? "KEEP" : kept ? "roll" : "" };
  });
  const verdict = better ? `Better: ${better}` : `${gradeOf(decision)}: ${played}`;
  return (
    <Box
      flexDirection="column"
      aria-label={`The dice were ${decision.dice.join(", ")}. ${verdict}.`}
    >
      <Text {...STYLE.accent}> {clip(verdict, diceWidth(size, DICE_COUNT) - 1)}</Text>
      <Dice dice={dice} size={size} />
    </Box>
  );
}
