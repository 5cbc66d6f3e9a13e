import type { Settings } from "@rattlecup/client/settings";
import type { Game, GameKind, GameKinds } from "@rattlecup/engine";
import type { RoomKind } from "@rattlecup/protocol";
import type { ComponentType } from "react";
import type { Opener } from "../platform/services.ts";
import type { HelpPage } from "../ui/help.tsx";
import type { LocalGameProps } from "../ui/local-game-props.ts";
import type { RoomGameProps, RoomProps, RoomRow } from "./room/room-props.ts";

/** The file that plays a kind of game at this keyboard. */
export interface LocalModule<G extends Game> {
  play(props: LocalGameProps<G>): Opener;
}

/** The file that plays a kind of game by link. */
export interface RoomModule {
  /** The game, once it has started. */
  readonly RoomGame: ComponentType<RoomGameProps>;
  /** The lobby's rows for the game's own choices. */
  readonly lobbyRows?: (props: RoomProps, settings: Settings) => RoomRow[];
  /** Asks for a set-up, if the room can't be made without one. */
  readonly askSetup?: (next: (setup: object) => Opener) => Opener;
}

interface LocalParts<G extends Game> {
  /** Its row in the menu. */
  readonly menu: { readonly label: string; readonly detail: string };
  /** Its rules, for the help of the menu and of a room. */
  readonly help: readonly HelpPage[];
  readonly setup: () => Promise<{ readonly open: Opener }>;
  readonly local: () => Promise<LocalModule<G>>;
}

interface RoomParts {
  readonly room: () => Promise<RoomModule>;
}

/** Where the terminal game finds the parts of a kind of game. Each loads only when it is needed. */
export type TerminalGame<Kind extends GameKind> = LocalParts<Game<GameKinds[Kind]>> &
  (Kind extends RoomKind ? RoomParts : unknown);
