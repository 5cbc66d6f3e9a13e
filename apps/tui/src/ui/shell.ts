import type { Game } from "@rattlecup/engine";
import { createContext, useContext } from "react";
import type { Opener, Services } from "../platform/services.ts";
import type { ClickTargets } from "./click-targets.ts";
import type { KeyListener } from "./key-queue.ts";
import type { LocalGameProps } from "./local-game-props.ts";

/** What a screen can ask of the app. */
export interface Shell extends Services {
  /** Swaps this screen for another. Keys typed meanwhile wait for it, and a failure is shown. */
  readonly go: (open: Opener) => void;
  /** Swaps this screen for a game of any kind. */
  readonly play: (props: LocalGameProps<Game>) => void;
  readonly goToMenu: () => void;
  readonly quit: () => void;
  /** Sets a line to print after the game has quit. Call it with no line to clear that. */
  readonly setExitMessage: (line?: string) => void;
  /** Sends keys to a listener until the returned function is called. `Frame` does this. */
  readonly listen: (listener: KeyListener) => () => void;
  /** Has a key pressed next, once the screen has caught up with the click that asks for it. */
  readonly pressNext: (name: string) => void;
  readonly clickTargets: ClickTargets;
  /** Asks the terminal to put text on the clipboard. */
  readonly copy: (text: string) => void;
}

/** Carries the {@link Shell} to the screens. */
export const ShellContext = createContext<Shell | undefined>(undefined);

/** The app that this screen is in. */
export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new TypeError("A screen has to be inside the app.");
  return shell;
}
