import { quote } from "../errors.ts";
import { itemAt, range } from "../lists.ts";
import type { Player } from "../record/players.ts";
import type { Refusal } from "../record/refusal.ts";
import { type Boxes, type BoxOption, type Card, EMPTY_CARD, fillBox } from "./card.ts";
import type { Category } from "./categories.ts";
import { type Scoring, scoringOf } from "./scoring.ts";
import { type BoxId, DICE_COUNT, type JokerRule, jokerRuleOf, type Variant } from "./variant.ts";

/** A box that someone has just filled. */
export interface FilledBox<Box extends BoxId = Category> extends BoxOption<Box> {
  readonly player: number;
  /** The five faces, or none if only the points were entered on a score pad. */
  readonly dice: readonly number[];
  /** The upper bonus if this box earned it, otherwise 0. */
  readonly upperBonus: number;
}

/** The cards and whose turn it is: what a game on the screen and a score pad have in common. */
export interface CardsInPlay<Box extends BoxId = Category> {
  readonly players: readonly Player[];
  /** The card that is played, with all of its rules. */
  readonly variant: Variant;
  /** Where the variant lets an extra Yahtzee go. */
  readonly rules: JokerRule;
  readonly cards: readonly Card<Box>[];
  /** Whose turn it is. */
  readonly player: number;
  /** From 1 to the number of boxes, which is 13 in Yahtzee. */
  readonly round: number;
  readonly lastFilled?: FilledBox<Box>;
  readonly isOver: boolean;
}

/** A game of Yahtzee, or of a variant, between two moves. */
export interface YahtzeeState<Box extends BoxId = Category> extends CardsInPlay<Box> {
  /** The five faces, or none before a turn's first roll. */
  readonly dice: readonly number[];
  /** The positions, from 0, of the dice that sat out the latest roll. */
  readonly kept: readonly number[];
  readonly rollsLeft: number;
  /** Where the dice may be scored now. */
  readonly options: readonly BoxOption<Box>[];
}

type Cards = CardsInPlay<BoxId>;
type State = YahtzeeState<BoxId>;

/** A card for each player, with the first player to go. */
export function dealCards(players: readonly Player[], variant: Variant, card = EMPTY_CARD): Cards {
  const cards = players.map(() => card);
  return {
    players,
    variant,
    rules: jokerRuleOf(variant),
    cards,
    ...nextTurn(cards),
    isOver: false,
  };
}

/** The state before a turn's first roll. */
export function beginTurn(cards: Cards): State {
  const rollsLeft = cards.isOver ? 0 : cards.variant.rolls;
  return { ...cards, dice: [], kept: [], rollsLeft, options: [] };
}

/** Why the dice can't be rolled with these kept, if they can't. */
export function checkRoll(state: State, keep: readonly number[]): Refusal | undefined {
  if (state.rollsLeft === 0) {
    return { code: "no-rolls-left", message: "No rolls are left: pick a box." };
  }
  if (state.dice.length === 0 && keep.length > 0) {
    return { code: "roll-first", message: "There are no dice to keep before the first roll." };
  }
  if (keep.length === DICE_COUNT) {
    return {
      code: "nothing-to-roll",
      message: "All five dice are held: let one go, or pick a box.",
    };
  }
  return undefined;
}

/** The refusal for a box that is not on the card at all. */
export function checkOnCard({ boxes }: Scoring, category: BoxId): Refusal | undefined {
  if (boxes.some(({ id }) => id === category)) return undefined;
  const ids = boxes.map(({ id }) => id).join(", ");
  return {
    code: "malformed-move",
    message: `The box must be one of ${ids}, not ${quote(category)}.`,
  };
}

/** The refusal for a box that is already filled, or whose turn has not come. */
export function checkOpen(
  scoring: Scoring,
  boxes: Boxes<BoxId>,
  category: BoxId,
): Refusal | undefined {
  if (boxes[category] !== undefined)
    return { code: "box-filled", message: `${scoring.box(category).name} is already filled.` };
  const next = scoring.nextBoxes(boxes);
  if (next.includes(category)) return undefined;
  const { name } = scoring.box(itemAt(next, 0));
  return { code: "out-of-order", message: `The boxes are filled in order, and ${name} is next.` };
}

/** Why the player whose turn it is can't put these dice in a box, if they can't. */
export function checkBox(
  state: Cards,
  dice: readonly number[],
  category: BoxId,
): Refusal | undefined {
  const scoring = scoringOf(state.variant);
  const { boxes } = itemAt(state.cards, state.player);
  const closed = checkOpen(scoring, boxes, category);
  if (closed) return closed;
  if (dice.length === 0) return { code: "roll-first", message: "Roll before you pick a box." };
  const extra = scoring.extraYahtzee(boxes, dice);
  if (!extra || scoring.options(boxes, dice).some((option) => option.category === category)) {
    return undefined;
  }
  const place =
    extra.placement === "own-box" ? scoring.box(extra.ownBox).name : "an open lower box";
  const message = `This extra ${scoring.extraName} has to go in ${place}.`;
  return { code: "forced-joker", message };
}

/** The state after a roll. The new faces replace the dice not kept, from left to right. */
export function afterRoll(state: State, keep: readonly number[], faces: readonly number[]): State {
  let used = 0;
  const dice = range(DICE_COUNT).map((position) =>
    keep.includes(position) ? itemAt(state.dice, position) : itemAt(faces, used++),
  );
  const options = scoringOf(state.variant).options(itemAt(state.cards, state.player).boxes, dice);
  return { ...state, dice, kept: keep, rollsLeft: state.rollsLeft - 1, options };
}

/** The state after a legal box is filled, which ends the turn. */
export function afterScore(state: State, category: BoxId): State {
  return beginTurn(endTurn(state, pick(state.options, category), state.dice));
}

/** The option for a box that is known to be legal. */
export function pick(options: readonly BoxOption<BoxId>[], category: BoxId): BoxOption<BoxId> {
  return itemAt(
    options,
    options.findIndex((option) => option.category === category),
  );
}

/** The cards and the turn after the player takes an option. */
export function endTurn(state: Cards, option: BoxOption<BoxId>, dice: readonly number[]): Cards {
  const { players, variant, rules, player, round } = state;
  const scoring = scoringOf(variant);
  const before = itemAt(state.cards, player);
  const card = fillBox(before, option);
  const upperBonus = scoring.totals(card).upperBonus - scoring.totals(before).upperBonus;
  const lastFilled = { ...option, player, dice, upperBonus };
  const cards = state.cards.with(player, card);
  const scored = { players, variant, rules, cards, lastFilled };
  const next = nextTurn(cards);
  if (next.round > scoring.boxes.length) return { ...scored, player, round, isOver: true };
  return { ...scored, ...next, isOver: false };
}

/** The turn goes to the first of those who have had the fewest, so a latecomer catches up. */
export function nextTurn(cards: readonly Card<BoxId>[]): Pick<Cards, "player" | "round"> {
  const turns = cards.map(({ boxes }) => Object.keys(boxes).length);
  const fewest = Math.min(...turns);
  return { player: turns.indexOf(fewest), round: fewest + 1 };
}

/** Everyone's total so far. */
export function totalsOf({ variant, cards }: Cards): number[] {
  return cards.map((card) => scoringOf(variant).totals(card).total);
}
