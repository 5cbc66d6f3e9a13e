import { quote, RattlecupError } from "../errors.ts";
import { itemAt } from "../lists.ts";
import type { Refusal } from "../record/refusal.ts";
import { type Card, EMPTY_CARD } from "../yahtzee/card.ts";
import { CATEGORY_NAMES, type Category } from "../yahtzee/categories.ts";
import {
  type BoxOption,
  bonusForFiveAlike,
  boxOptions,
  fillBox,
  type JokerRule,
} from "../yahtzee/options.ts";
import { isYahtzee } from "../yahtzee/score.ts";
import { type CardsInPlay, checkOpen, endTurn, nextTurn, pick } from "../yahtzee/state.ts";
import { choicesFor, type PointChoice, pointsFromMixedDice } from "./choices.ts";

/** What was written down for one turn. */
export interface PadTurn {
  readonly category: Category;
  readonly points: number;
  /** Whether the dice are known to have been five alike. The 100s are worked out from this. */
  readonly isFiveAlike: boolean;
}

/** A score pad between two moves. */
export interface ScorepadState extends CardsInPlay {
  /** Each player's turns, in the order played. */
  readonly turns: readonly (readonly PadTurn[])[];
  /** The boxes that were entered by points, with no word on whether the dice were five alike. */
  readonly unasked: readonly FilledPlace[];
}

/** A filled box on someone's card. */
export interface FilledPlace {
  readonly player: number;
  readonly box: Category;
}

/** Points for a box, entered without their dice. */
export interface EnteredPoints {
  readonly category: Category;
  readonly points: number;
  /** Whether the dice were an extra Yahtzee. Needed only where the points could hide one. */
  readonly extraYahtzee?: boolean;
}

/**
 * The values that a box can be given now: on the card of the player whose turn it is, or else in
 * place of a filled box. A box that is not free has none.
 */
export function pointChoices(
  state: ScorepadState,
  category: Category,
  replacing?: FilledPlace,
): PointChoice[] {
  if (!Object.hasOwn(CATEGORY_NAMES, category)) {
    throw new RattlecupError("invalid-category", `There is no box called ${quote(category)}.`);
  }
  if (checkPlace(state, category, replacing)) return [];
  const turns = itemAt(state.turns, replacing?.player ?? state.player);
  const earlier = replacing ? turns.slice(0, turnNumber(turns, replacing.box)) : turns;
  return choicesFor(cardOf(earlier, state.rules).boxes, category, state.rules);
}

/** Why points can't be entered, if they can't. */
export function checkPoints(
  state: ScorepadState,
  entered: EnteredPoints,
  replacing?: FilledPlace,
): Refusal | undefined {
  const { category, points, extraYahtzee } = entered;
  const misplaced = checkPlace(state, category, replacing);
  if (misplaced) return misplaced;
  const choices = pointChoices(state, category, replacing);
  const choice = choices.find((choice) => choice.points === points);
  const inBox = `${points} in ${CATEGORY_NAMES[category]}`;
  if (!choice)
    return { code: "impossible-points", message: `No roll scores ${inBox} on this card.` };
  if (extraYahtzee === undefined && choice.extraYahtzee === "ask") {
    return { code: "extra-yahtzee-unknown", message: `Was ${inBox} an extra Yahtzee?` };
  }
  if (extraYahtzee === true && choice.extraYahtzee === "no") {
    return { code: "impossible-points", message: `${inBox} can't earn the extra Yahtzee bonus.` };
  }
  if (extraYahtzee === false && choice.extraYahtzee === "yes") {
    return { code: "impossible-points", message: `Only an extra Yahtzee scores ${inBox}.` };
  }
  return undefined;
}

/** The state after five faces go in a legal box. */
export function afterDice(
  state: ScorepadState,
  dice: readonly number[],
  category: Category,
): ScorepadState {
  const { boxes } = itemAt(state.cards, state.player);
  const { points } = pick(boxOptions(boxes, dice, state.rules), category);
  return afterTurn(state, { category, points, isFiveAlike: isYahtzee(dice) }, dice);
}

/** The state after legal points go in a box. */
export function afterPoints(state: ScorepadState, entered: EnteredPoints): ScorepadState {
  const unasked = withUnconfirmedExtra(state.unasked, state.player, entered);
  return { ...afterTurn(state, turnFrom(entered), []), unasked };
}

/** The state after a box is corrected. Later boxes keep their points; the bonuses follow. */
export function afterCorrection(
  state: ScorepadState,
  entered: EnteredPoints,
  { player, box }: FilledPlace,
): ScorepadState {
  const before = itemAt(state.turns, player);
  const turns = before.with(turnNumber(before, box), turnFrom(entered));
  const others = state.unasked.filter((place) => place.player !== player || place.box !== box);
  return {
    ...state,
    unasked: withUnconfirmedExtra(others, player, entered),
    turns: state.turns.with(player, turns),
    cards: state.cards.with(player, cardOf(turns, state.rules)),
    lastFilled: undefined,
  };
}

/**
 * The boxes that may be owed an extra Yahtzee's 100, because the Yahtzee box was corrected to 50
 * after they were entered by points. A `correct` move with `extraYahtzee` settles each.
 */
export function boxesInDoubt(state: ScorepadState): FilledPlace[] {
  return state.unasked.filter((place) =>
    pointChoices(state, place.box, place).some(
      ({ points, extraYahtzee }) =>
        extraYahtzee === "ask" && points === state.cards[place.player]?.boxes[place.box],
    ),
  );
}

/** The state with one more player, who comes last and first catches up with the others. */
export function afterNewPlayer(state: ScorepadState, name: string): ScorepadState {
  const cards = [...state.cards, EMPTY_CARD];
  const players = [...state.players, { name }];
  return { ...state, ...nextTurn(cards), players, cards, turns: [...state.turns, []] };
}

function withUnconfirmedExtra(
  unasked: readonly FilledPlace[],
  player: number,
  { category, extraYahtzee }: EnteredPoints,
): readonly FilledPlace[] {
  return extraYahtzee === undefined ? [...unasked, { player, box: category }] : unasked;
}

function checkPlace(
  state: ScorepadState,
  category: Category,
  replacing?: FilledPlace,
): Refusal | undefined {
  const boxes = state.cards[replacing?.player ?? state.player]?.boxes;
  if (!boxes || (replacing && boxes[replacing.box] === undefined)) {
    return { code: "no-such-target", message: "Only a filled box can be corrected." };
  }
  return category === replacing?.box ? undefined : checkOpen(boxes, category);
}

function afterTurn(state: ScorepadState, turn: PadTurn, dice: readonly number[]): ScorepadState {
  const { player, cards, rules, turns, unasked } = state;
  return {
    unasked,
    ...endTurn(state, optionFor(turn, itemAt(cards, player), rules), dice),
    turns: turns.with(player, [...itemAt(turns, player), turn]),
  };
}

function turnFrom({ category, points, extraYahtzee = false }: EnteredPoints): PadTurn {
  return {
    category,
    points,
    isFiveAlike: extraYahtzee || !pointsFromMixedDice(category).has(points),
  };
}

function turnNumber(turns: readonly PadTurn[], box: Category): number {
  return turns.findIndex(({ category }) => category === box);
}

function cardOf(turns: readonly PadTurn[], rules: JokerRule): Card {
  return turns.reduce((card, turn) => fillBox(card, optionFor(turn, card, rules)), EMPTY_CARD);
}

function optionFor(
  { category, points, isFiveAlike }: PadTurn,
  card: Card,
  rules: JokerRule,
): BoxOption {
  return { category, points, bonus: isFiveAlike ? bonusForFiveAlike(card.boxes, rules) : 0 };
}
