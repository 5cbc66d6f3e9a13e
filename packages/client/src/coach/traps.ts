import { seededDice, startGame } from "@rattlecup/engine";
import { type Advice, moveFromAdvice, type Position, type Solver } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { DEFAULT_NAME } from "../games/default-name.ts";

/** A position in which the obvious move is wrong. */
export interface Trap {
  readonly position: Required<Position<BoxId>>;
  readonly obvious: Advice<BoxId>;
}

/** The obvious move must cost at least this many points, so that the lesson is a clear one. */
const LEAST_COST = 3;
/** The series starts its searches in each of this many rounds in turn, so that the cards vary. */
const ROUNDS = 10;

/**
 * The same trap for the same number. The expert plays seeded games until the medium computer,
 * which thinks only of the turn in hand, would go wrong.
 */
export function findTrap(solver: Solver<BoxId>, number: number): Trap {
  for (let attempt = 0; ; attempt++) {
    const dice = seededDice(`trap ${number} ${attempt}`);
    let game = startGame("yahtzee", { players: [DEFAULT_NAME], variant: solver.variant }, { dice });
    for (; !game.isOver; game = game.after(solver.botMove(game.state, "expert"))) {
      const { state } = game;
      if (state.dice.length === 0 || state.round <= number % ROUNDS) continue;
      const options = solver.advise(state);
      const move = JSON.stringify(solver.botMove(state, "medium"));
      const obvious = options.find((option) => JSON.stringify(moveFromAdvice(option)) === move);
      const [best, card] = [options[0], state.cards[0]];
      if (best && obvious && card && best.expected - obvious.expected >= LEAST_COST) {
        return { position: { dice: state.dice, rollsLeft: state.rollsLeft, ...card }, obvious };
      }
    }
  }
}
