"use client";

import { startGame } from "@rattlecup/engine";
import { buncoPilot } from "@rattlecup/table/local/pilot";
import { DEFAULT_NAME, newComputer } from "@rattlecup/table/words/games";
import { type ReactNode, useState } from "react";
import { LocalMatch, type Match, type SetupProps } from "../play/local-match.tsx";
import { PlayersEditor, withNames } from "../play/players-editor.tsx";
import { SetupDialog } from "../play/setup-dialog.tsx";
import { BuncoScreen } from "./bunco-screen.tsx";

const rival = newComputer([]);
const BUNCO: Match<"bunco"> = {
  kind: "bunco",
  standIn: startGame("bunco", { players: [DEFAULT_NAME, rival, newComputer([rival])] }),
  Screen: BuncoScreen,
  Setup: BuncoSetupDialog,
  options: () => ({ pilot: buncoPilot }),
};

/** Quick Bunco at this device, with friends or computers. */
export function LocalBunco(): ReactNode {
  return <LocalMatch match={BUNCO} />;
}

function BuncoSetupDialog({ initial, onStart, onClose }: SetupProps<"bunco">): ReactNode {
  const [players, setPlayers] = useState(initial.players);
  return (
    <SetupDialog onStart={() => onStart({ players: withNames(players) })} onClose={onClose}>
      <PlayersEditor players={players} onChange={setPlayers} computers="alike" />
    </SetupDialog>
  );
}
