import { type Solver, type Strategy, simulateYahtzee } from "@rattlecup/engine/solver";
import { type BoxId, scoringOf } from "@rattlecup/engine/yahtzee";

/** As much of a {@link Yardstick} as needs no simulation, which is enough for a person's own figures. */
export interface CardFacts {
  /** What perfect play averages, exactly. */
  readonly par: number;
  /** From the top down, each with what perfect play averages there once that is known. */
  readonly boxes: readonly { readonly name: string; readonly average?: number }[];
}

/** What a person's games on one card are measured against. */
export interface Yardstick extends CardFacts {
  readonly boxes: readonly { readonly name: string; readonly average: number }[];
  /** The points that these computers lose in an average game. Expert loses none. */
  readonly easy: number;
  readonly medium: number;
}

const SEED = "yardstick";
/** This is ten times the games that a page charts, so a gap's error is nearly all the person's own. */
const GAMES_FOR_BOXES = 1000;
const GAMES_FOR_A_LEVEL = 150;
const GAMES_AT_A_TIME = 5;

/** Plays seeded games of the solver's variant. Only the coach's worker should import it. */
export async function measure(solver: Solver<BoxId>): Promise<Yardstick> {
  const sums = new Map<BoxId, number>();
  const expert: Strategy<BoxId> = (state) => {
    const move = solver.botMove(state, "expert");
    if (move.type === "score") {
      const points = state.options.find(({ category }) => category === move.category)?.points;
      sums.set(move.category, (sums.get(move.category) ?? 0) + (points ?? 0));
    }
    return move;
  };
  await inSteps(GAMES_FOR_BOXES / GAMES_AT_A_TIME, (seed) =>
    simulateYahtzee(solver, { games: GAMES_AT_A_TIME, seed, bot: expert }),
  );
  // A review leaves luck out, so it needs far fewer games than a mean score would.
  const lostBy = async (bot: "easy" | "medium"): Promise<number> => {
    let lost = 0;
    await inSteps(GAMES_FOR_A_LEVEL, (seed) => {
      const { lastGame } = simulateYahtzee(solver, { games: 1, seed, bot });
      lost += solver.review(lastGame, { averageOnly: true }).players[0]?.lost ?? 0;
    });
    return lost / GAMES_FOR_A_LEVEL;
  };
  return {
    par: solver.expected,
    boxes: scoringOf(solver.variant).boxes.map(({ id, name }) => ({
      name,
      average: (sums.get(id) ?? 0) / GAMES_FOR_BOXES,
    })),
    easy: await lostBy("easy"),
    medium: await lostBy("medium"),
  };
}

/** Gives each step its own seed. Between steps the worker answers other questions, so no hint or practice waits. */
async function inSteps(steps: number, step: (seed: string) => void): Promise<void> {
  for (let number = 0; number < steps; number++) {
    step(`${SEED} ${number}`);
    await new Promise((resolve) => setTimeout(resolve));
  }
}
