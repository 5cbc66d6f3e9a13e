import { type Die, setOfDice } from "../dice/die.ts";
import { type DiceSource, secureDice } from "../dice/source.ts";
import { quote } from "../errors.ts";
import { CATEGORIES, CATEGORY_NAMES } from "./categories.ts";
import { score } from "./score.ts";
import { DICE_COUNT } from "./variant.ts";

/** Five dice, numbered 1 to 5, and what they would score. For a whole game, see `startGame`. */
export class Yahtzee {
  readonly #dice: readonly Die[];

  /** The dice start out rolled. They are secure dice unless you pass another source. */
  constructor(source: DiceSource = secureDice()) {
    this.#dice = setOfDice(DICE_COUNT, source);
    this.rollAllDice();
  }

  /** Rolls one die and returns its face. Throws a `RangeError` unless the number is 1 to 5. */
  rollADie(number: number): number {
    return this.#die(number).roll();
  }

  /** Rolls all five dice, from left to right. */
  rollAllDice(): void {
    for (const die of this.#dice) die.roll();
  }

  /** The face that one die shows. Throws a `RangeError` unless the number is 1 to 5. */
  getADie(number: number): number {
    return this.#die(number).getFaceValue();
  }

  /** The dice as a five-line table. */
  showDice(): string {
    const faces = this.#faces();
    const border = `+------+${"---+".repeat(DICE_COUNT)}`;
    const numbers = `| Dice | ${faces.map((_, index) => index + 1).join(" | ")} |`;
    return [border, numbers, border, `| Face | ${faces.join(" | ")} |`, border].join("\n");
  }

  /** The table of dice, followed by a line for each of the thirteen boxes. */
  getScoreCard(): string {
    const faces = this.#faces();
    const lines = CATEGORIES.map((box) => `${CATEGORY_NAMES[box]}: ${score(faces, box)}`);
    return [this.showDice(), ...lines].join("\n");
  }

  /** The sum of the ones. */
  getScoreOnes(): number {
    return score(this.#faces(), "ones");
  }

  /** The sum of the twos. */
  getScoreTwos(): number {
    return score(this.#faces(), "twos");
  }

  /** The sum of the threes. */
  getScoreThrees(): number {
    return score(this.#faces(), "threes");
  }

  /** The sum of the fours. */
  getScoreFours(): number {
    return score(this.#faces(), "fours");
  }

  /** The sum of the fives. */
  getScoreFives(): number {
    return score(this.#faces(), "fives");
  }

  /** The sum of the sixes. */
  getScoreSixes(): number {
    return score(this.#faces(), "sixes");
  }

  /** The sum of the dice if at least three are alike, otherwise 0. */
  getScoreThreeOfAKind(): number {
    return score(this.#faces(), "threeOfAKind");
  }

  /** The sum of the dice if at least four are alike, otherwise 0. */
  getScoreFourOfAKind(): number {
    return score(this.#faces(), "fourOfAKind");
  }

  /** 25 for three of one face and two of another, otherwise 0. */
  getScoreFullHouse(): number {
    return score(this.#faces(), "fullHouse");
  }

  /** 30 for a run of four, otherwise 0. */
  getScoreSmallStraight(): number {
    return score(this.#faces(), "smallStraight");
  }

  /** 40 for a run of five, otherwise 0. */
  getScoreLargeStraight(): number {
    return score(this.#faces(), "largeStraight");
  }

  /** The sum of the dice. */
  getScoreChance(): number {
    return score(this.#faces(), "chance");
  }

  /** 50 for five alike, otherwise 0. */
  getScoreYahtzee(): number {
    return score(this.#faces(), "yahtzee");
  }

  #die(number: number): Die {
    const die = Number.isInteger(number) ? this.#dice[number - 1] : undefined;
    if (die) return die;
    throw new RangeError(`The dice are numbered 1 to ${DICE_COUNT}, not ${quote(number)}.`);
  }

  #faces(): number[] {
    return this.#dice.map((die) => die.getFaceValue());
  }
}
