import type { Match } from "@rattlecup/client/match";
import type { RoomClient, RoomView, Ticket } from "@rattlecup/client/online";
import type { Game } from "@rattlecup/engine";
import type { Room, RoomAddress } from "@rattlecup/protocol";
import type { Opener } from "../../platform/services.ts";
import type { GameScreenProps } from "../game-screen.ts";
import type { SetupRow } from "../setup/setup-screen.tsx";

/** The ways into a room. A room's screens are handed these, to go on to a seat or a rematch. */
export interface RoomNavigation {
  readonly enterRoom: (address: RoomAddress, name?: string) => Opener;
  readonly watchRoom: (address: RoomAddress) => Opener;
  readonly sitDown: (ticket: Ticket) => Opener;
}

/** What every screen of a room takes, once the room has arrived. */
export interface RoomProps {
  readonly client: RoomClient;
  readonly view: RoomView;
  readonly room: Room;
  readonly navigation: RoomNavigation;
}

/** What a kind of game's screen takes in a room. */
export interface RoomGameProps extends RoomProps {
  /** The room's game, which is of the screen's own kind. */
  readonly match: Match<Game>;
  /** The title, the status line and the keys that the room adds. */
  readonly screen: Omit<GameScreenProps<Game>, "match">;
}

/** A row beside a room's link. Whatever choosing or removing it throws is shown. */
export interface RoomRow extends SetupRow {
  /** Keeps the cursor on the row while others come and go above it. */
  readonly id: string;
  /** The question that Enter leads to. Whatever its answer throws is shown. */
  readonly ask?: {
    readonly question: string;
    readonly suggestion?: string;
    readonly onAnswer: (answer: string) => void;
  };
}
