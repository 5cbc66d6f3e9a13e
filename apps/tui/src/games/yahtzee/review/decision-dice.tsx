import { describeDecision, gradeOf } from "@rattlecup/client/coach";
import { rightKeep } from "@rattlecup/client/games/yahtzee";
import type { Decision } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Dice, type DieSize } from "../../../ui/dice.tsx";

interface DecisionDiceProps {
  readonly decision: Decision<BoxId>;
  readonly size: DieSize;
}

/** The dice of one decision, with those that the best move keeps picked out, and two rows of words. */
export function DecisionDice({ decision, size }: DecisionDiceProps): ReactElement {
  const { played, better } = describeDecision(decision);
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
      <Text {...STYLE.accent}> {verdict}</Text>
      <Dice dice={dice} size={size} />
    </Box>
  );
}
