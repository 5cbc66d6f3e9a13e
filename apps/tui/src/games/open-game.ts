import { openGame } from "@rattlecup/client/storage";
import { messageOf, quoted } from "@rattlecup/client/text";
import type { Game, GameKind } from "@rattlecup/engine";
import type { Opener } from "../platform/services.ts";
import type { LocalModule } from "../play/descriptor.ts";
import type { LocalGameProps } from "../ui/local-game-props.ts";
import { TERMINAL_GAMES } from "./kinds.ts";

/** Opens the screen for a game of any kind. */
export function playGame(props: LocalGameProps<Game>): Opener {
  return async (services) => {
    const file: LocalModule<Game> = await TERMINAL_GAMES[props.game.kind as GameKind].local();
    return file.play(props)(services);
  };
}

/** Opens the screen for a stored game, as it was left. */
export function resumeGame(id: string): Opener {
  return async (services) => {
    const opened = await openGame(services.store, id).catch((error: unknown) => {
      throw new Error(`${messageOf(error)} Its file is left as it is.`);
    });
    if (!opened) throw new Error(`There is no saved game called ${quoted(id)}.`);
    return playGame({ ...opened, isStored: true })(services);
  };
}
