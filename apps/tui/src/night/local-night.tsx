import type { NightGame } from "@rattlecup/engine/night";
import { nightPilot } from "@rattlecup/table/night/pilot";
import { newNight } from "@rattlecup/table/night/start";
import type { ReactElement } from "react";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { playAgainKey } from "../game/game-screen.ts";
import { type LocalGameProps, useLocalTable, useView } from "../game/use-table.ts";
import { HostedNight } from "./hosting/hosted-night.tsx";
import { PlayedNight } from "./playing/played-night.tsx";

type LocalNightProps = LocalGameProps<NightGame> & { readonly autoRoll?: boolean };

/** Opens a Bunco night at this keyboard, to host or to play. */
export function play(props: LocalNightProps): Opener {
  return () => <LocalNight {...props} />;
}

function LocalNight(props: LocalNightProps): ReactElement {
  const { go } = useShell();
  const { realDice } = props.game.state;
  const table = useLocalTable({ ...props, pilot: realDice ? undefined : nightPilot });
  const { game, autoRoll } = useView(table);
  const setUp: Opener = async (services) =>
    (await import("./setup/night-setup.tsx")).openSetup({ way: "host" })(services);
  const again = (): void =>
    go(realDice ? setUp : play({ game: newNight(game.header.config), autoRoll }));
  const Screen = realDice ? HostedNight : PlayedNight;
  return <Screen table={table} keys={[game.isOver && playAgainKey(again)]} />;
}
