import { openGame } from "@rattlecup/client/storage";
import { messageOf, quoted } from "@rattlecup/client/text";
import type { Game, GameKind, GameKinds } from "@rattlecup/engine";
import type { Opener } from "../app/services.ts";
import type { LocalGameProps } from "./use-match.ts";

/** The file that plays one kind of game at this keyboard. */
interface KindFile<G extends Game> {
  readonly play: (props: LocalGameProps<G>) => Opener;
}

/** Every kind of game that can be resumed, or opened from the history. */
const KINDS: { readonly [Kind in GameKind]: () => Promise<KindFile<Game<GameKinds[Kind]>>> } = {
  yahtzee: () => import("../yahtzee/local-yahtzee.tsx"),
  bunco: () => import("../bunco/local-bunco.tsx"),
  scorepad: () => import("../scorepad/local-scorepad.tsx"),
  night: () => import("../night/local-night.tsx"),
};

/** Opens the screen for a game of any kind. */
export function playGame(props: LocalGameProps<Game>): Opener {
  return async (services) => {
    const file = (await KINDS[props.game.kind as GameKind]()) as KindFile<Game>;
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
