import type { YahtzeeGame, YahtzeeSetup } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { PlayersEditor, withNames } from "../play/players-editor.tsx";
import { SetupDialog } from "../play/setup-dialog.tsx";
import { RulesChoice } from "./rules-choice.tsx";

interface YahtzeeSetupProps {
  readonly initial: YahtzeeGame["header"]["config"];
  readonly onStart: (setup: YahtzeeSetup) => void;
  readonly onClose: () => void;
}

/** Who plays a new game of Yahtzee, and by which rules. */
export function YahtzeeSetupDialog({ initial, onStart, onClose }: YahtzeeSetupProps): ReactNode {
  const [players, setPlayers] = useState(initial.players);
  const [rules, setRules] = useState(initial.rules);
  return (
    <SetupDialog onStart={() => onStart({ players: withNames(players), rules })} onClose={onClose}>
      <PlayersEditor players={players} onChange={setPlayers} computers="by-level" />
      <RulesChoice rules={rules} onChange={setRules} />
    </SetupDialog>
  );
}
