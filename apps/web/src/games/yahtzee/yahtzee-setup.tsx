import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { BOT_LEVELS } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import { FormDialog } from "../../play/form-dialog.tsx";
import type { SetupProps } from "../../play/game-page.tsx";
import { PlayersEditor, withNames } from "../../play/players-editor.tsx";
import { RulesChoice } from "./rules-choice.tsx";

interface YahtzeeSetupProps extends SetupProps<"yahtzee"> {
  readonly hasComputers?: boolean;
}

/** Who plays a new game of Yahtzee, and by which rules. */
export function YahtzeeSetupDialog({
  initial,
  onStart,
  onClose,
  hasComputers = true,
}: YahtzeeSetupProps): ReactNode {
  const [players, setPlayers] = useState(initial.players);
  const [rules, setRules] = useState(initial.rules);
  const levels = BOT_LEVELS.filter((level) => players.some(({ bot }) => bot === level));
  return (
    <FormDialog
      title="New game"
      action="Start game"
      onSubmit={() => onStart({ players: withNames(players), rules })}
      onClose={onClose}
    >
      <PlayersEditor
        players={players}
        onChange={setPlayers}
        computers={hasComputers ? "by-level" : undefined}
      />
      {levels.map((level) => (
        <p key={level}>
          <b>{BOT_LEVEL_WORDS[level].title}.</b> {BOT_LEVEL_WORDS[level].summary}
        </p>
      ))}
      <RulesChoice rules={rules} onChange={setRules} />
    </FormDialog>
  );
}
