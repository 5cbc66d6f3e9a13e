import { DEFAULT_NAME } from "@rattlecup/client/games";
import { newGame } from "@rattlecup/client/match";
import { BUNCO_AUTO_ROLL, lastSetup } from "@rattlecup/client/settings";
import type { Player } from "@rattlecup/engine";
import { newComputer } from "@rattlecup/protocol";
import { type ReactElement, useState } from "react";
import type { Opener } from "../../platform/services.ts";
import { SetupScreen } from "../../play/setup/setup-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { BUNCO_HELP } from "./help.ts";

const SETUP = lastSetup("bunco");

/** Opens the set-up for quick Bunco, as it was last time. */
export const open: Opener = ({ settings }) => {
  const players = settings.get(SETUP)?.players ?? [{ name: DEFAULT_NAME }, newComputer([])];
  return <BuncoSetup players={players} />;
};

function BuncoSetup(last: { readonly players: readonly Player[] }): ReactElement {
  const { play, settings } = useShell();
  const [autoRoll, setAutoRoll] = useState(() => settings.get(BUNCO_AUTO_ROLL));
  const start = (players: readonly Player[]): void => {
    const game = newGame("bunco", { players });
    settings.set(SETUP, game.header.config);
    play({ game, autoRoll });
  };
  const autoRollRow = {
    label: "Auto-roll",
    detail: `‹ ${autoRoll ? "On" : "Off"} ›`,
    note: 'Auto-roll rolls for everyone, and calls "Bunco!" too.',
    change() {
      settings.set(BUNCO_AUTO_ROLL, !autoRoll);
      setAutoRoll(!autoRoll);
    },
  };
  return (
    <SetupScreen
      title="Bunco"
      players={last.players}
      computers={[{ bot: "medium", label: "Computer" }]}
      choices={[autoRollRow]}
      help={BUNCO_HELP}
      onStart={start}
    />
  );
}
