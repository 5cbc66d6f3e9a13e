import { describeDecision, describeLoss, explainDecision, gradeOf } from "@rattlecup/client/coach";
import { movesOf } from "@rattlecup/client/games/yahtzee";
import { useAnswer } from "@rattlecup/client/react";
import type { Player } from "@rattlecup/engine";
import type { Decision } from "@rattlecup/engine/solver";
import { type BoxId, scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { MoveLines } from "../../../play/coach/move-lines.tsx";
import { useShell } from "../../../ui/shell.ts";
import { useViewport } from "../../../ui/viewport.ts";
import { layOut } from "../layout.ts";
import { ScoreCard } from "../score-card.tsx";
import { DecisionDice } from "./decision-dice.tsx";

interface DecisionProps {
  readonly decision: Decision<BoxId>;
  readonly variant: Variant;
}

interface DecisionPageProps extends DecisionProps {
  readonly player: Player;
  /** "3 of 38" */
  readonly place: string;
}

/** One decision as it looked in the game, with the reasons for the move played and for the best one. */
export function DecisionPage({
  decision,
  player,
  variant,
  place,
}: DecisionPageProps): ReactElement {
  const layout = layOut(useViewport(), variant, 1);
  const { when } = describeDecision(decision, variant);
  return (
    <Box paddingLeft={1} gap={layout.gap}>
      <Box flexDirection="column" width={layout.panel.width} flexShrink={0}>
        <Box justifyContent="space-between" paddingX={1} paddingTop={1} flexShrink={0}>
          <Text {...STYLE.strong}>{`${when}: ${gradeOf(decision)} ${describeLoss(decision)}`}</Text>
          <Text {...STYLE.quiet}>{place}</Text>
        </Box>
        <DecisionDice decision={decision} variant={variant} size={layout.dieSize} />
        <Reasons {...{ decision, variant }} width={layout.panel.width} />
      </Box>
      <CardAsItStood {...layout.card} {...{ decision, player }} />
    </Box>
  );
}

/** The move that was played and the best one, each with its reason. */
export function Reasons({
  decision,
  variant,
  width,
}: DecisionProps & { readonly width: number }): ReactElement {
  const { coach } = useShell();
  const reasons = useAnswer(decision, (decision) => explainDecision(coach, decision, variant));
  return <MoveLines width={width} lines={movesOf(decision, variant, reasons)} />;
}

interface CardAsItStoodProps extends DecisionProps {
  readonly player: Player;
  readonly width: number;
  readonly isRuled?: boolean;
}

/** The player's card at a decision, with what the dice would have scored. */
export function CardAsItStood({
  decision: { card, dice },
  player,
  ...look
}: CardAsItStoodProps): ReactElement {
  const options = scoringOf(look.variant).options(card.boxes, dice);
  return <ScoreCard {...look} columns={[{ ...player, card, options, isActive: true }]} />;
}
