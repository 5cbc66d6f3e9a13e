import type { Match } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { Game, Refusal } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import type { Binding, Bindings } from "../ui/bindings.ts";
import { useShell } from "../ui/shell.ts";

/** What the Yahtzee and Bunco screens take. They know nothing of where the game is kept. */
export interface GameScreenProps<G extends Game> {
  readonly match: Match<G>;
  /** In place of the game's name. */
  readonly title?: string;
  /** A line from outside the game, such as who is connected. */
  readonly status?: string;
  /** More keys, such as what to do once the game is over. They win over the screen's own. */
  readonly keys?: Bindings;
  /** More to say once the game is over, in up to two rows, or three in Yahtzee. */
  readonly afterword?: ReactNode;
  /** In an online game, the player at this keyboard. */
  readonly seat?: number;
}

/** What any game's screen needs besides its own moves. */
export interface MatchControls {
  /** Why the last key did nothing, or else the match's own trouble. */
  readonly notice: string | undefined;
  /** Shows a refusal, if there was one, until the next key. */
  readonly explain: (refusal: Refusal | undefined) => void;
  readonly onAnyKey: () => void;
  readonly undoKey: Binding;
  readonly skipKey: Binding;
  readonly giveUpKey: Binding | false;
  readonly menuKey: Binding;
}

/** The keys and the notices that all games share. A refusal gives way to a new move or status. */
export function useMatchControls<G extends Game>(match: Match<G>, status?: string): MatchControls {
  const { goToMenu } = useShell();
  const { game, canUndo, canSkip, canGiveUp, notice } = useMatchView(match);
  const [refused, setRefused] = useState<{ refusal: Refusal; game: G; status?: string }>();
  const explain = (refusal: Refusal | undefined): void =>
    setRefused(refusal && { refusal, game, status });
  return {
    notice: refused?.game === game && refused.status === status ? refused.refusal.message : notice,
    explain,
    onAnyKey: () => setRefused(undefined),
    undoKey: {
      keys: ["u"],
      label: game.isGivenUp ? "undo giving up" : "undo",
      help: game.isGivenUp ? "take the game up again" : "undo, back as far as the latest roll",
      isIdle: !canUndo,
      run: () => explain(match.undo()),
    },
    skipKey: {
      keys: ["s"],
      label: "skip ahead",
      help: "skip the wait while computers play",
      isIdle: !canSkip,
      run: match.skip,
    },
    giveUpKey: canGiveUp && {
      keys: ["g"],
      label: "give up",
      help: "give up this game, with no result (u undoes that)",
      run: () => explain(match.giveUp()),
    },
    menuKey: { keys: ["escape"], label: "menu", help: "back to the menu", run: goToMenu },
  };
}

/** The key for another game. It is neither Enter nor Space, so no doubled key skips the result. */
export function playAgainKey(run: () => void): Binding {
  return { keys: ["p"], label: "play again", run };
}
