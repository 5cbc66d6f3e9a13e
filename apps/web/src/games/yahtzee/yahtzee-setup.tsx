import { BOT_LEVEL_WORDS, describeLevel } from "@rattlecup/client/coach";
import { messageOf } from "@rattlecup/client/text";
import { HOUSE_RULES_PATH, setupFor } from "@rattlecup/client/variants";
import { BOT_LEVELS } from "@rattlecup/engine";
import { standardRulesOf, type Variant, variantOf } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { FormDialog } from "../../play/form-dialog.tsx";
import type { SetupProps } from "../../play/game-page.tsx";
import { PlayersEditor, withNames } from "../../play/players-editor.tsx";
import { Notice } from "../../ui/notice.tsx";
import { readVariantParameter } from "./cards/address.ts";
import { CardChoice } from "./cards/card-choice.tsx";
import { CardDetails } from "./cards/card-details.tsx";

interface YahtzeeSetupProps extends SetupProps<"yahtzee"> {
  readonly hasComputers?: boolean;
}

/** Who plays a new game of Yahtzee, and on which card. */
export function YahtzeeSetupDialog({
  initial,
  asked,
  onStart,
  onClose,
  hasComputers = true,
}: YahtzeeSetupProps): ReactNode {
  const [players, setPlayers] = useState(initial.players);
  const [{ variant, problem }, setCard] = useState(() => firstCard(variantOf(initial), asked));
  const levels = BOT_LEVELS.filter((level) => players.some(({ bot }) => bot === level));
  return (
    <FormDialog
      title={asked && !problem ? `New game of ${variant.name}` : "New game"}
      action="Start game"
      onSubmit={() => onStart({ players: withNames(players), ...setupFor(variant) })}
      onClose={onClose}
    >
      {problem && <Notice>{problem}</Notice>}
      <PlayersEditor
        players={players}
        onChange={setPlayers}
        computers={hasComputers ? "by-level" : undefined}
      />
      {levels.map((level) => (
        <p key={level}>
          <b>{BOT_LEVEL_WORDS[level].title}.</b> {describeLevel(level, variant)}
        </p>
      ))}
      <CardChoice variant={variant} onChange={(variant) => setCard({ variant })} />
      {!standardRulesOf(variant) && <CardDetails variant={variant} />}
      <p>
        Does your family play another way? <a href={HOUSE_RULES_PATH}>Write your own card</a>.
      </p>
    </FormDialog>
  );
}

function firstCard(last: Variant, asked?: string): { variant: Variant; problem?: string } {
  try {
    return { variant: asked ? readVariantParameter(asked) : last };
  } catch (error) {
    return { variant: last, problem: `The card in this link can't be read. ${messageOf(error)}` };
  }
}
