import { DEFAULT_NAME } from "@rattlecup/client/games";
import { newGame } from "@rattlecup/client/match";
import type { Player } from "@rattlecup/engine";
import { newComputer } from "@rattlecup/protocol";
import { type ReactElement, useState } from "react";
import * as v from "valibot";
import type { Opener } from "../../platform/services.ts";
import { rememberedPlayers } from "../../play/setup/remembered.ts";
import { SetupScreen } from "../../play/setup/setup-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { BUNCO_HELP } from "./help.ts";

const setupSchema = v.object({ players: rememberedPlayers, autoRoll: v.boolean() });

/** Opens the set-up for quick Bunco, as it was last time. */
export const open: Opener = ({ settings }) => {
  const first = { players: [{ name: DEFAULT_NAME }, newComputer([])], autoRoll: false };
  return <BuncoSetup {...(settings.read("bunco", setupSchema) ?? first)} />;
};

function BuncoSetup(last: v.InferOutput<typeof setupSchema>): ReactElement {
  const { play, settings } = useShell();
  const [autoRoll, setAutoRoll] = useState(last.autoRoll);
  const start = (players: readonly Player[]): void => {
    const game = newGame("bunco", { players });
    settings.write("bunco", { players, autoRoll });
    play({ game, autoRoll });
  };
  const autoRollRow = {
    label: "Auto-roll",
    detail: `‹ ${autoRoll ? "On" : "Off"} ›`,
    note: 'Auto-roll rolls for everyone, and calls "Bunco!" too.',
    change: () => setAutoRoll(!autoRoll),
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
