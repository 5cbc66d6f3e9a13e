import { itemAt } from "../lists.ts";
import type { Refusal } from "../record/refusal.ts";
import { type BoxOption, type Card, EMPTY_CARD, fillBox } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { isYahtzee } from "../yahtzee/points.ts";
import { type Scoring, scoringOf } from "../yahtzee/scoring.ts";
import { type CardsInPlay, checkOpen, endTurn, nextTurn, pick } from "../yahtzee/state.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import { choicesFor, type PointChoice, pointsFromMixedDice } from "./choices.ts";

/** What was written down for one turn. */
export interface PadTurn<Box extends BoxId = Category> {
  readonly category: Box;
  readonly points: number;
  /** Whether the dice are known to have been five alike. The bonuses are worked out from this. */
  readonly isFiveAlike: boolean;
}

/** A score pad between two moves. */
export interface ScorepadState<Box extends BoxId = Category> extends CardsInPlay<Box> {
  /** Each player's turns, in the order played. */
  readonly turns: readonly (readonly PadTurn<Box>[])[];
  /** The boxes that were entered by points, with no word on whether the dice were five alike. */
  readonly unasked: readonly FilledPlace<Box>[];
}

/** A filled box on someone's card. */
export interface FilledPlace<Box extends BoxId = Category> {
  readonly player: number;
  readonly box: Box;
}

/** Points for a box, entered without their dice. */
export interface EnteredPoints<Box extends BoxId = Category> {
  readonly category: Box;
  readonly points: number;
  /** Whether the dice were an extra Yahtzee. Needed only where the points could hide one. */
  readonly extraYahtzee?: boolean;
}

type State = ScorepadState<BoxId>;
type Turn = PadTurn<BoxId>;
type Place = FilledPlace<BoxId>;
type Entered = EnteredPoints<BoxId>;

/**
 * The values that a box can be given now: on the card of the player whose turn it is, or else in
 * place of a filled box. A box that is not free has none.
 */
export function pointChoices(
  state: ScorepadState<BoxId>,
  category: BoxId,
  replacing?: FilledPlace<BoxId>,
): PointChoice[] {
  const scoring = scoringOf(state.variant);
  const { id } = scoring.box(category);
  if (checkPlace(state, id, replacing)) return [];
  const turns = itemAt(state.turns, replacing?.player ?? state.player);
  const earlier = replacing ? turns.slice(0, turnNumber(turns, replacing.box)) : turns;
  return choicesFor(scoring, cardOf(earlier, scoring).boxes, id);
}

/** Why points can't be entered, if they can't. */
export function checkPoints(
  state: State,
  entered: Entered,
  replacing?: Place,
): Refusal | undefined {
  const { category, points, extraYahtzee } = entered;
  const misplaced = checkPlace(state, category, replacing);
  if (misplaced) return misplaced;
  const choices = pointChoices(state, category, replacing);
  const choice = choices.find((choice) => choice.points === points);
  const scoring = scoringOf(state.variant);
  const inBox = `${points} in ${scoring.box(category).name}`;
  const extra = `extra ${scoring.extraName}`;
  if (!choice)
    return { code: "impossible-points", message: `No roll scores ${inBox} on this card.` };
  if (extraYahtzee === undefined && choice.extraYahtzee === "ask") {
    return { code: "extra-yahtzee-unknown", message: `Was ${inBox} an ${extra}?` };
  }
  if (extraYahtzee === true && choice.extraYahtzee === "no") {
    return { code: "impossible-points", message: `${inBox} can't earn the ${extra} bonus.` };
  }
  if (extraYahtzee === false && choice.extraYahtzee === "yes") {
    return { code: "impossible-points", message: `Only an ${extra} scores ${inBox}.` };
  }
  return undefined;
}

/** The state after five faces go in a legal box. */
export function afterDice(state: State, dice: readonly number[], category: BoxId): State {
  const { boxes } = itemAt(state.cards, state.player);
  const { points } = pick(scoringOf(state.variant).options(boxes, dice), category);
  return afterTurn(state, { category, points, isFiveAlike: isYahtzee(dice) }, dice);
}

/** The state after legal points go in a box. */
export function afterPoints(state: State, entered: Entered): State {
  const unasked = withUnconfirmedExtra(state.unasked, state.player, entered);
  return { ...afterTurn(state, turnFrom(entered, scoringOf(state.variant)), []), unasked };
}

/** The state after a box is corrected. Later boxes keep their points; the bonuses follow. */
export function afterCorrection(state: State, entered: Entered, { player, box }: Place): State {
  const before = itemAt(state.turns, player);
  const turns = before.with(turnNumber(before, box), turnFrom(entered, scoringOf(state.variant)));
  const others = state.unasked.filter((place) => place.player !== player || place.box !== box);
  return {
    ...state,
    unasked: withUnconfirmedExtra(others, player, entered),
    turns: state.turns.with(player, turns),
    cards: state.cards.with(player, cardOf(turns, scoringOf(state.variant))),
    lastFilled: undefined,
  };
}

/**
 * The boxes that may be owed an extra Yahtzee's bonus, because the box for five alike was corrected
 * after they were entered by points. A `correct` move with `extraYahtzee` settles each.
 */
export function boxesInDoubt<Box extends BoxId>(state: ScorepadState<Box>): FilledPlace<Box>[] {
  return state.unasked.filter((place) =>
    pointChoices(state, place.box, place).some(
      ({ points, extraYahtzee }) =>
        extraYahtzee === "ask" && points === state.cards[place.player]?.boxes[place.box],
    ),
  );
}

/** The state with one more player, who comes last and first catches up with the others. */
export function afterNewPlayer(state: State, name: string): State {
  const cards = [...state.cards, EMPTY_CARD];
  const players = [...state.players, { name }];
  return { ...state, ...nextTurn(cards), players, cards, turns: [...state.turns, []] };
}

function withUnconfirmedExtra(
  unasked: readonly Place[],
  player: number,
  { category, extraYahtzee }: Entered,
): readonly Place[] {
  return extraYahtzee === undefined ? [...unasked, { player, box: category }] : unasked;
}

function checkPlace(state: State, category: BoxId, replacing?: Place): Refusal | undefined {
  const boxes = state.cards[replacing?.player ?? state.player]?.boxes;
  if (!boxes || (replacing && boxes[replacing.box] === undefined)) {
    return { code: "no-such-target", message: "Only a filled box can be corrected." };
  }
  if (category === replacing?.box) return undefined;
  // A correction frees its own box, which on a card filled in order is then the next one.
  const others = replacing ? { ...boxes, [replacing.box]: undefined } : boxes;
  return checkOpen(scoringOf(state.variant), others, category);
}

function afterTurn(state: State, turn: Turn, dice: readonly number[]): State {
  const { player, cards, variant, turns, unasked } = state;
  return {
    unasked,
    ...endTurn(state, optionFor(turn, itemAt(cards, player), scoringOf(variant)), dice),
    turns: turns.with(player, [...itemAt(turns, player), turn]),
  };
}

function turnFrom({ category, points, extraYahtzee = false }: Entered, scoring: Scoring): Turn {
  return {
    category,
    points,
    isFiveAlike: extraYahtzee || !pointsFromMixedDice(scoring.box(category)).has(points),
  };
}

function turnNumber(turns: readonly Turn[], box: BoxId): number {
  return turns.findIndex(({ category }) => category === box);
}

function cardOf(turns: readonly Turn[], scoring: Scoring): Card<BoxId> {
  return turns.reduce((card, turn) => fillBox(card, optionFor(turn, card, scoring)), EMPTY_CARD);
}

function optionFor(
  { category, points, isFiveAlike }: Turn,
  card: Card<BoxId>,
  scoring: Scoring,
): BoxOption<BoxId> {
  return { category, points, bonus: isFiveAlike ? scoring.extraBonus(card.boxes) : 0 };
}
