import { itemAt, range, sum } from "../lists.ts";
import type { Category } from "../yahtzee/categories.ts";
import type { YahtzeeMove } from "../yahtzee/rules.ts";
import type { YahtzeeState } from "../yahtzee/state.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import type { Advice } from "./advice.ts";
import { type Position, positionIn } from "./position.ts";
import { adviceFor } from "./review.ts";
import type { Solver } from "./solver.ts";
import { TIE } from "./turn-plan.ts";

const MISTAKES_KEPT = 5;

/** A choice that cost points, beside the best one. */
export interface Mistake<Box extends BoxId = Category> {
  /** It can be passed to `solver.advise` as it is. */
  readonly position: Position<Box>;
  readonly chosen: Advice<Box>;
  readonly best: Advice<Box>;
  readonly lost: number;
}

/** The expected points that a bot gives away in an average game, against perfect play. */
export interface Losses<Box extends BoxId = Category> {
  readonly total: number;
  /** What it loses at a turn's first keep, its second, and so on. Stopping early counts as a keep. */
  readonly keeps: readonly number[];
  /** What it loses by its choice of box. */
  readonly box: number;
  /** The same, for each box that it chose when another was better. */
  readonly boxes: Readonly<Partial<Record<Box, number>>>;
  /** Its five costliest positions, worst first. */
  readonly costliest: readonly Mistake<Box>[];
}

/** Grades one bot's moves as they are made, in constant memory. */
export class Grader {
  readonly #solver: Solver<BoxId>;
  readonly #keeps: number[];
  readonly #boxes = new Map<BoxId, number>();
  #costliest: Mistake<BoxId>[] = [];

  constructor(solver: Solver<BoxId>) {
    this.#solver = solver;
    this.#keeps = range(solver.variant.rolls - 1).fill(0);
  }

  grade(state: YahtzeeState<BoxId>, move: YahtzeeMove<BoxId>): void {
    if (state.dice.length === 0) return;
    const position = positionIn(state);
    const options = this.#solver.advise(position);
    const [best, chosen] = [itemAt(options, 0), adviceFor(move, state, options)];
    const lost = best.expected - chosen.expected;
    if (lost < TIE) return;
    let byBox = 0;
    if ("score" in chosen) {
      byBox = (options.find((option) => "score" in option) ?? chosen).expected - chosen.expected;
      if (byBox > 0) this.#boxes.set(chosen.score, (this.#boxes.get(chosen.score) ?? 0) + byBox);
    }
    const keep = this.#keeps.length - state.rollsLeft;
    if (state.rollsLeft > 0) this.#keeps[keep] = itemAt(this.#keeps, keep) + lost - byBox;
    this.#remember({ position, chosen, best, lost });
  }

  /** The losses so far, shared out over that many games. */
  lossesIn(games: number): Losses<BoxId> {
    const keeps = this.#keeps.map((lost) => lost / games);
    const boxes = [...this.#boxes].map(([id, lost]) => [id, lost / games] as const);
    const box = sum(boxes.map(([, lost]) => lost));
    const costliest = this.#costliest;
    return { total: sum(keeps) + box, keeps, box, boxes: Object.fromEntries(boxes), costliest };
  }

  #remember(mistake: Mistake<BoxId>): void {
    if (mistake.lost <= (this.#costliest[MISTAKES_KEPT - 1]?.lost ?? 0)) return;
    if (this.#costliest.some(({ position }) => keyOf(position) === keyOf(mistake.position))) return;
    this.#costliest = [...this.#costliest, mistake]
      .sort((a, b) => b.lost - a.lost)
      .slice(0, MISTAKES_KEPT);
  }
}

function keyOf({ dice, rollsLeft, boxes = {} }: Position<BoxId>): string {
  return JSON.stringify([dice.toSorted(), rollsLeft, Object.entries(boxes).sort()]);
}
