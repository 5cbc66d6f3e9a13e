import { TAKE_BACK_MS } from "@rattlecup/client/games/yahtzee";
import type { MatchView } from "@rattlecup/client/match";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { useCountdown } from "../../ui/motion.ts";
import { shortNames } from "../../ui/short-names.ts";

const SECOND = 1000;
const NAME_WIDTH = 10;

/** Counts down the moment in which a box can be taken back, before a computer's roll ends it. */
export function useTakeBack({
  game,
  canSkip,
  botFailure,
  canUndo,
}: MatchView<VariantGame>): string | undefined {
  const isOpen = canSkip && canUndo && !botFailure;
  const left = useCountdown(game, isOpen ? TAKE_BACK_MS / SECOND : 0, SECOND);
  if (!isOpen) return undefined;
  const name = shortNames(game.state.players, NAME_WIDTH)[game.state.player];
  return `${name} rolls ${left > 0 ? `in ${left}` : "soon"}. Press u to take it back.`;
}
