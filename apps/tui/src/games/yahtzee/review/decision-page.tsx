import { describeDecision, explainDecision, gradeOf, signed } from "@rattlecup/client/coach";
import { movesOf } from "@rattlecup/client/games/yahtzee";
import { useAnswer } from "@rattlecup/client/react";
import type { Decision } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { MoveLines } from "../../../play/coach/move-lines.tsx";
import { useShell } from "../../../ui/shell.ts";
import { useViewport } from "../../../ui/viewport.ts";
import { layOut } from "../layout.ts";
import { ScoreCard } from "../score-card.tsx";
import { DecisionDice } from "./decision-dice.tsx";

interface DecisionPageProps {
  readonly decision: Decision<BoxId>;
  readonly name: string;
  readonly variant: Variant;
  /** "3 of 38" */
  readonly place: string;
}

/** One decision as it looked in the game, with the reasons for the move played and for the best one. */
export function DecisionPage({ decision, name, variant, place }: DecisionPageProps): ReactElement {
  const { coach } = useShell();
  const reasons = useAnswer(decision, (decision) => explainDecision(coach, decision, variant));
  const layout = layOut(useViewport(), variant, 1);
  const { card, dice, lost } = decision;
  const { when } = describeDecision(decision, variant);
  const grade = gradeOf(decision);
  return (
    <Box paddingLeft={1} gap={layout.gap}>
      <Box flexDirection="column" width={layout.panel.width} paddingTop={1} flexShrink={0}>
        <Box justifyContent="space-between" paddingX={1} marginBottom={1}>
          <Text {...STYLE.strong}>{`${when}: ${grade}${lost > 0 ? ` ${signed(-lost)}` : ""}`}</Text>
          <Text {...STYLE.quiet}>{place}</Text>
        </Box>
        <DecisionDice decision={decision} variant={variant} size={layout.dieSize} />
        <MoveLines width={layout.panel.width} lines={movesOf(decision, variant, reasons)} />
      </Box>
      <ScoreCard
        {...layout.card}
        columns={[
          { name, card, options: scoringOf(variant).options(card.boxes, dice), isActive: true },
        ]}
      />
    </Box>
  );
}
