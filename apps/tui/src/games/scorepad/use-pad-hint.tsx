import { askForHint, type Roll } from "@rattlecup/client/coach";
import type { Pad } from "@rattlecup/client/games/scorepad";
import type { Match } from "@rattlecup/client/match";
import { useAnswer } from "@rattlecup/client/react";
import { count } from "@rattlecup/client/text";
import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import { DICE_COUNT } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../platform/terminal/theme.ts";
import { HintPanel, hintHeight } from "../../play/coach/hint-panel.tsx";
import type { Binding } from "../../ui/bindings.ts";
import { useShell } from "../../ui/shell.ts";
import { PANEL_WIDTH } from "../yahtzee/turn-panel.tsx";

/** The coach's word on the entered dice. The pad can't see the rolls, so `h` counts them down. */
export function usePadHint(
  pad: Pad,
  match: Match<VariantPadGame>,
  dice: readonly number[],
): { key: Binding; panel?: ReactElement; rows?: number; outlook?: string } {
  const shell = useShell();
  const [asked, ask] = useState<Roll>();
  const question = asked?.dice === dice ? asked : undefined;
  const answer = useAnswer(question, (roll, signal) => askForHint(shell, match, roll, signal));
  const key: Binding = {
    keys: ["h"],
    label: "hint",
    help: "ask the coach; again for fewer rolls left",
    isIdle: dice.length < DICE_COUNT,
    run() {
      const rollsLeft = (question?.rollsLeft ?? match.getView().game.state.variant.rolls) - 1;
      ask(pad.mayHint() && rollsLeft >= 0 ? { dice, rollsLeft } : undefined);
    },
  };
  if (!question) return { key };
  const panel = (
    <Box flexDirection="column" flexShrink={0}>
      <Text>
        {` With ${count(question.rollsLeft, "roll")} left `}
        {question.rollsLeft > 0 && <Text {...STYLE.quiet}>(h for fewer)</Text>}
      </Text>
      <HintPanel {...answer} width={PANEL_WIDTH} />
    </Box>
  );
  const rows = answer.value && hintHeight(answer.value, PANEL_WIDTH) + 1;
  return { key, panel, rows, outlook: answer.value?.outlook };
}
