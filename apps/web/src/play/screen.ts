import type { Match } from "@rattlecup/client/match";
import type { Game } from "@rattlecup/engine";
import type { ReactNode } from "react";

/** What a game's screen is given. It knows nothing of where the game is kept. */
export interface ScreenProps<G extends Game> {
  readonly match: Match<G>;
  /** A strip under the title, such as who is connected. */
  readonly status?: ReactNode;
  /** Opens the set-up for a new game. Without it, the screen offers none. */
  readonly onSetUp?: () => void;
  /** In a room, opens what can be done with one's seat. */
  readonly onRoom?: () => void;
  /** What to offer under "Game over". */
  readonly gameOverActions: ReactNode;
}
