import type { Match } from "@rattlecup/client/match";
import { newGame, setupAfter, withoutOwnBots } from "@rattlecup/client/match";
import { lastSetup, openingSetup } from "@rattlecup/client/settings";
import type { Game, GameKind } from "@rattlecup/engine";
import type { PlayedKinds } from "@rattlecup/protocol";
import {
  type ComponentType,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from "react";
import { settings } from "../platform/storage/settings.ts";
import { LocalGame } from "./local-game.tsx";
import { PlayAgain } from "./play-again.tsx";
import type { ScreenProps } from "./screen.ts";
import { useNewEntry } from "./use-new-entry.ts";
import type { MatchSource } from "./use-stored-match.ts";

/** What a game's set-up dialog is given. */
export interface SetupProps<Kind extends GameKind> {
  readonly initial: PlayedKinds[Kind]["config"];
  /** What the address asked the set-up for, if that is why it opened. */
  readonly asked?: string;
  /** Throws, with a sentence to show, if that set-up is not possible. */
  readonly onStart: (setup: PlayedKinds[Kind]["setup"]) => void;
  readonly onClose: () => void;
}

/** What makes up a kind of game that is played at this device. */
export interface GamePageConfig<Kind extends GameKind> {
  readonly kind: Kind;
  /** An unplayed game with the players and rules of someone's first visit. */
  readonly placeholder: Game<PlayedKinds[Kind]>;
  readonly Screen: ComponentType<ScreenProps<Game<PlayedKinds[Kind]>>>;
  readonly Setup: ComponentType<SetupProps<Kind>>;
  /** The part of the address that opens the set-up. */
  readonly setupParameter?: string;
}

/** A game at this device, with a set-up that is remembered, and another game after it. */
export function GamePage<Kind extends GameKind>({
  parts,
}: {
  parts: GamePageConfig<Kind>;
}): ReactNode {
  const { kind, placeholder, Screen, Setup, setupParameter } = parts;
  const [settingUp, setSettingUp] = useState<{ asked?: string }>();
  const setUp = (): void => setSettingUp({});
  useEffect(() => {
    const asked = setupParameter && new URLSearchParams(location.search).get(setupParameter);
    if (asked) setSettingUp({ asked });
  }, [setupParameter]);
  const source = useMemo(
    (): MatchSource<Game<PlayedKinds[Kind]>> => ({
      kind: placeholder.kind,
      fresh: () => newGame(kind, openingSetup(settings, kind) ?? placeholder.header.config),
    }),
    [kind, placeholder],
  );

  return (
    <LocalGame source={source} placeholder={placeholder}>
      {({ match, game, status, start }) => {
        const config = withoutOwnBots({ ...game.header.config, players: game.state.players });
        const begin = (setup: PlayedKinds[Kind]["setup"]): void => {
          const next = newGame(kind, setup);
          settings.set(lastSetup(kind), next.header.config);
          start(next);
        };
        const again = (
          <PlayAgain
            match={match}
            onAgain={() => begin(withoutOwnBots(setupAfter(game)))}
            onSetUp={setUp}
          />
        );
        return (
          <>
            <Screen match={match} status={status} onSetUp={setUp} gameOverActions={again} />
            <OnNamesChange
              match={match}
              game={game}
              onChange={() => settings.set(lastSetup(kind), config)}
            />
            {settingUp && game !== placeholder && (
              <Setup
                {...settingUp}
                initial={config}
                onStart={begin}
                onClose={() => setSettingUp(undefined)}
              />
            )}
          </>
        );
      }}
    </LocalGame>
  );
}

/** Tells of a name that is mended or added during the game, so that the next game has it too. */
function OnNamesChange<G extends Game>(props: {
  match: Match<G>;
  game: G;
  onChange: () => void;
}): null {
  const entry = useNewEntry(props.match, props.game);
  const onChange = useEffectEvent(props.onChange);
  useEffect(() => {
    if (entry?.move.type === "rename" || entry?.move.type === "add-player") onChange();
  }, [entry]);
  return null;
}
