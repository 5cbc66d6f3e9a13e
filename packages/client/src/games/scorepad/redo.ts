import type { ScorepadMove, VariantPadGame } from "@rattlecup/engine/scorepad";
import type { BoxId } from "@rattlecup/engine/yahtzee";

/**
 * The moves that were undone and can be redone, with the next to redo last. Any other move empties
 * the list. It is worked out from the record, so it outlasts a reload.
 */
export function undoneMoves(game: VariantPadGame): ScorepadMove<BoxId>[] {
  const moves = game.entries().map(({ move }) => move);
  let undone: ScorepadMove<BoxId>[] = [];
  for (const move of moves) {
    if (move.type === "undo") {
      const target = moves[move.entry];
      if (isPadMove(target)) undone.push(target);
    } else if (isPadMove(move)) {
      const isRedo = JSON.stringify(move) === JSON.stringify(undone.pop());
      if (!isRedo) undone = [];
    }
  }
  return undone;
}

function isPadMove(move: { readonly type: string } | undefined): move is ScorepadMove<BoxId> {
  return move !== undefined && !["undo", "hint", "rename", "give-up"].includes(move.type);
}
