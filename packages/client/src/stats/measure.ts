import { type Solver, simulateYahtzee } from "@rattlecup/engine/solver";
import { type BoxId, scoringOf } from "@rattlecup/engine/yahtzee";

/** What a person's games on one card are measured against. */
export interface Yardstick {
  /** What perfect play averages, exactly. */
  readonly par: number;
  /** What perfect play averages in each box, from the top down. */
  readonly boxes: readonly { readonly name: string; readonly average: number }[];
  /** The points that these computers lose in an average game. Expert loses none. */
  readonly easy: number;
  readonly medium: number;
}

const SEED = "yardstick";
const GAMES_FOR_BOXES = 2000;
const GAMES_FOR_A_LEVEL = 1000;

/** Plays seeded games of the solver's variant. Only the coach's worker should import it. */
export function measure(solver: Solver<BoxId>): Yardstick {
  const sums = new Map<BoxId, number>();
  simulateYahtzee(solver, {
    games: GAMES_FOR_BOXES,
    seed: SEED,
    bot(state) {
      const move = solver.botMove(state, "expert");
      if (move.type === "score") {
        const points = state.options.find(({ category }) => category === move.category)?.points;
        sums.set(move.category, (sums.get(move.category) ?? 0) + (points ?? 0));
      }
      return move;
    },
  });
  // Luck averages nothing, so what a level falls short of par by is what it loses.
  const lostBy = (bot: "easy" | "medium"): number => {
    const { mean } = simulateYahtzee(solver, { games: GAMES_FOR_A_LEVEL, seed: SEED, bot });
    return Math.max(0, solver.expected - mean);
  };
  return {
    par: solver.expected,
    boxes: scoringOf(solver.variant).boxes.map(({ id, name }) => ({
      name,
      average: (sums.get(id) ?? 0) / GAMES_FOR_BOXES,
    })),
    easy: lostBy("easy"),
    medium: lostBy("medium"),
  };
}
