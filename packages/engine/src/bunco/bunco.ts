import { type Die, setOfDice } from "../dice/die.ts";
import { type DiceSource, secureDice } from "../dice/source.ts";
import { itemAt } from "../lists.ts";
import { DICE_COUNT } from "./score.ts";
import { afterRoll, type BuncoState, startBunco, takePoints } from "./state.ts";

/** One player's quick Bunco, told in plain text. For a game move by move, see `startGame`. */
export class Bunco {
  readonly #dice: readonly Die[];

  /** Its three dice are secure dice unless you pass another source. */
  constructor(source: DiceSource = secureDice()) {
    this.#dice = setOfDice(DICE_COUNT, source);
  }

  /** Plays six rounds and returns the lines that tell of them. It prints nothing. */
  play(): string[] {
    return [...this.lines()];
  }

  /**
   * Plays as {@link Bunco.play} does, but gives each line as it happens. If the dice run out, the
   * lines so far are not lost.
   */
  *lines(): Generator<string, void, undefined> {
    yield "Welcome to the Bunco Game";
    let state = startBunco({ players: [{ name: "You" }] });
    while (!state.isOver) {
      if (state.rolls === 0) yield `ROUND ${state.round}`;
      state = afterRoll(
        state,
        this.#dice.map((die) => die.roll()),
      );
      if (state.mustCall) state = takePoints(state);
      yield* describeLastRoll(state);
    }
    yield `Score for all rounds is ${itemAt(state.sheets, 0).total}`;
  }
}

function describeLastRoll({ lastRoll, sheets }: BuncoState): string[] {
  if (!lastRoll) return [];
  const { dice, kind, round, endsTurn } = lastRoll;
  const lines = [`You rolled a ${dice.join(" and a ")}`];
  if (kind === "bunco") lines.push("BUNCO!");
  if (kind === "mini-bunco") lines.push("MINI-BUNCO!");
  if (endsTurn) lines.push(`Your score for round ${round} is ${itemAt(sheets, 0).rounds.at(-1)}`);
  return lines;
}
