"use client";

import { DEFAULT_NAME } from "@rattlecup/client/games";
import { startGame } from "@rattlecup/engine";
import { newComputer } from "@rattlecup/protocol";
import { type ReactNode, useState } from "react";
import { FormDialog } from "../../play/form-dialog.tsx";
import { GamePage, type GamePageConfig, type SetupProps } from "../../play/game-page.tsx";
import { PlayersEditor, withNames } from "../../play/players-editor.tsx";
import { BuncoScreen } from "./bunco-screen.tsx";

const rival = newComputer([]);
const BUNCO: GamePageConfig<"bunco"> = {
  kind: "bunco",
  placeholder: startGame("bunco", { players: [DEFAULT_NAME, rival, newComputer([rival])] }),
  Screen: BuncoScreen,
  Setup: BuncoSetupDialog,
};

/** Quick Bunco at this device, with friends or computers. */
export function LocalBunco(): ReactNode {
  return <GamePage parts={BUNCO} />;
}

function BuncoSetupDialog({ initial, onStart, onClose }: SetupProps<"bunco">): ReactNode {
  const [players, setPlayers] = useState(initial.players);
  return (
    <FormDialog
      title="New game"
      action="Start game"
      onSubmit={() => onStart({ players: withNames(players) })}
      onClose={onClose}
    >
      <PlayersEditor players={players} onChange={setPlayers} computers="alike" />
    </FormDialog>
  );
}
