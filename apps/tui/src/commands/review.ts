import { VARIANTS, type VariantGame } from "@rattlecup/engine/yahtzee";
import type { Command } from "commander";
import { fileOrStoredGame } from "../features/history/find.ts";
import { jsonFlag, report } from "./reports/output.ts";

/** `rattlecup review`: par, luck and points lost in a saved game. */
export function define(command: Command): void {
  command
    .description("grade a finished Yahtzee game: was it you or the dice?")
    .argument("<file>", "a saved game, or an id from `rattlecup history`")
    .addOption(jsonFlag())
    .action(async (file: string, { json }: { readonly json?: boolean }) => {
      const game = await fileOrStoredGame(file);
      const { solve } = await import("../platform/coach/solver.ts");
      const { reviewLines, winLines } = await import("./reports/review.ts");
      // The solver says why any other kind of game can't be reviewed.
      const variant = game.kind === "yahtzee" ? game.state.variant : VARIANTS.yahtzee;
      const solver = await solve(variant);
      const review = solver.review(game);
      const reviewed = game as VariantGame;
      const winChances = review.players.length > 1 ? solver.winChancesByTurn(reviewed) : undefined;
      report(json, { ...review, winChances }, () => [
        ...reviewLines(review, reviewed),
        ...(winChances ? winLines(reviewed, winChances) : []),
      ]);
    });
}
