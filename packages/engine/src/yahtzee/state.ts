import { frozen } from "../frozen.ts";
import { itemAt, range } from "../lists.ts";
import type { Player } from "../record/players.ts";
import type { Refusal } from "../record/refusal.ts";
import type { Tally } from "../record/rules.ts";
import { type Boxes, type Card, cardTotals, EMPTY_CARD } from "./card.ts";
import { CATEGORIES, CATEGORY_NAMES, type Category } from "./categories.ts";
import { type BoxOption, boxOptions, extraYahtzee, fillBox, type JokerRule } from "./options.ts";
import { DICE_COUNT } from "./score.ts";

/** How often a player may roll in a turn. */
export const ROLLS_PER_TURN = 3;

/** Who plays, and by which joker rule. */
export interface YahtzeeConfig {
  readonly players: readonly Player[];
  readonly rules: JokerRule;
}

/** A box that someone has just filled. */
export interface FilledBox extends BoxOption {
  readonly player: number;
  /** The five faces, or none if only the points were entered on a score pad. */
  readonly dice: readonly number[];
  /** 35 if this box earned the upper bonus, otherwise 0. */
  readonly upperBonus: number;
}

/** The cards and whose turn it is: what a game on the screen and a score pad have in common. */
export interface CardsInPlay extends YahtzeeConfig {
  readonly cards: readonly Card[];
  /** Whose turn it is. */
  readonly player: number;
  /** From 1 to 13. */
  readonly round: number;
  readonly lastFilled?: FilledBox;
  readonly isOver: boolean;
}

/** A game of Yahtzee between two moves. */
export interface YahtzeeState extends CardsInPlay {
  /** The five faces, or none before a turn's first roll. */
  readonly dice: readonly number[];
  /** The positions, from 0, of the dice that sat out the latest roll. */
  readonly kept: readonly number[];
  readonly rollsLeft: number;
  /** Where the dice may be scored now. */
  readonly options: readonly BoxOption[];
}

const NEW_TURN = frozen({ dice: [], kept: [], rollsLeft: ROLLS_PER_TURN, options: [] });

/** Empty cards, with the first player to go. */
export function dealCards(config: YahtzeeConfig): CardsInPlay {
  const cards = config.players.map(() => EMPTY_CARD);
  return { ...config, cards, player: 0, round: 1, isOver: false };
}

/** The state before the first roll. */
export function startYahtzee(config: YahtzeeConfig): YahtzeeState {
  return { ...dealCards(config), ...NEW_TURN };
}

/** Why the dice can't be rolled with these kept, if they can't. */
export function checkRoll(state: YahtzeeState, keep: readonly number[]): Refusal | undefined {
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

/** The refusal for a box that is already filled, if it is. */
export function checkOpen(boxes: Boxes, category: Category): Refusal | undefined {
  if (boxes[category] === undefined) return undefined;
  return { code: "box-filled", message: `${CATEGORY_NAMES[category]} is already filled.` };
}

/** Why these dice can't go in a box, if they can't. */
export function checkBox(
  boxes: Boxes,
  dice: readonly number[],
  category: Category,
  rules: JokerRule,
): Refusal | undefined {
  const filled = checkOpen(boxes, category);
  if (filled) return filled;
  if (dice.length === 0) return { code: "roll-first", message: "Roll before you pick a box." };
  const extra = extraYahtzee(boxes, dice, rules);
  if (!extra || boxOptions(boxes, dice, rules).some((option) => option.category === category)) {
    return undefined;
  }
  const place = extra.placement === "own-box" ? CATEGORY_NAMES[extra.ownBox] : "an open lower box";
  return { code: "forced-joker", message: `This extra Yahtzee has to go in ${place}.` };
}

/** The state after a roll. The new faces replace the dice not kept, from left to right. */
export function afterRoll(
  state: YahtzeeState,
  keep: readonly number[],
  faces: readonly number[],
): YahtzeeState {
  let used = 0;
  const dice = range(DICE_COUNT).map((position) =>
    keep.includes(position) ? itemAt(state.dice, position) : itemAt(faces, used++),
  );
  const options = boxOptions(itemAt(state.cards, state.player).boxes, dice, state.rules);
  return { ...state, dice, kept: keep, rollsLeft: state.rollsLeft - 1, options };
}

/** The state after a legal box is filled, which ends the turn. */
export function afterScore(state: YahtzeeState, category: Category): YahtzeeState {
  const scored = {
    ...state,
    ...NEW_TURN,
    ...endTurn(state, pick(state.options, category), state.dice),
  };
  return scored.isOver ? { ...scored, rollsLeft: 0 } : scored;
}

/** The option for a box that is known to be legal. */
export function pick(options: readonly BoxOption[], category: Category): BoxOption {
  return itemAt(
    options,
    options.findIndex((option) => option.category === category),
  );
}

/** The cards and the turn after the player takes an option. */
export function endTurn(
  state: CardsInPlay,
  option: BoxOption,
  dice: readonly number[],
): CardsInPlay {
  const { players, rules, player, round } = state;
  const before = itemAt(state.cards, player);
  const card = fillBox(before, option);
  const upperBonus = cardTotals(card).upperBonus - cardTotals(before).upperBonus;
  const lastFilled = { ...option, player, dice, upperBonus };
  const cards = state.cards.with(player, card);
  const scored = { players, rules, cards, lastFilled };
  const next = nextTurn(cards);
  if (next.round > CATEGORIES.length) return { ...scored, player, round, isOver: true };
  return { ...scored, ...next, isOver: false };
}

/** The turn goes to the first of those who have had the fewest, so a latecomer catches up. */
export function nextTurn(cards: readonly Card[]): Pick<CardsInPlay, "player" | "round"> {
  const turns = cards.map(({ boxes }) => Object.keys(boxes).length);
  const fewest = Math.min(...turns);
  return { player: turns.indexOf(fewest), round: fewest + 1 };
}

/** Everyone's total so far. */
export function tallyCards({ players, cards }: CardsInPlay): Tally[] {
  return players.map(({ name }, player) => ({
    player,
    name,
    total: cardTotals(itemAt(cards, player)).total,
  }));
}
