import type { ScorepadMove, VariantPadGame } from "@rattlecup/engine/scorepad";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { DICE_COUNT } from "@rattlecup/engine/yahtzee";
import { boxName, extraName } from "../../variants/names.ts";
import { rulesInWords } from "../../variants/words.ts";
import { DEFAULT_NAME } from "../default-name.ts";
import { describeFilledBox, explainJoker } from "../yahtzee/words.ts";
import type { PadDraft, PointsForm } from "./draft.ts";

/** What to ask when points alone could hide an extra Yahtzee. */
export function formQuestion(
  { isInDoubt, asking, category }: PointsForm,
  { state }: VariantPadGame,
): string {
  const { variant } = state;
  const question = isInDoubt
    ? `The ${extraName(variant)} box now holds points. Was the later ${asking} in ${boxName(variant, category)} five alike?`
    : "Were the dice five alike?";
  return `${question} An extra ${extraName(variant)} earns ${variant.extra?.bonus} more.`;
}

/** "Fours for Ann", or "Correct Fours for Ann". */
export function formTitle(
  { category, player, replacing, isInDoubt }: PointsForm,
  { state }: VariantPadGame,
): string {
  const name = state.players[player]?.name;
  const box =
    replacing && !isInDoubt
      ? `Correct ${boxName(state.variant, replacing.box)}`
      : boxName(state.variant, category);
  return name === DEFAULT_NAME ? box : `${box} for ${name}`;
}

/** What was undone or else last written on the pad, in a sentence. It is empty in mid-turn. */
export function describeLastChange(game: VariantPadGame, { dice, undone }: PadDraft): string {
  const latest = undone.at(-1);
  if (latest) {
    const others = undone.length > 1 ? `, and ${undone.length - 1} more` : "";
    return `Undone: ${describeUndone(game, latest)}${others}.`;
  }
  if (dice.length > 0) return "";
  const { players, lastFilled } = game.state;
  const move = game.entries(game.length - 1)[0]?.move;
  if (move?.type === "correct") {
    return `Corrected: ${move.points} in ${boxName(game.state.variant, move.category)} for ${players[move.player]?.name}.`;
  }
  if (move?.type === "add-player") return `${move.name} was added.`;
  return lastFilled
    ? describeFilledBox(lastFilled, players[lastFilled.player]?.name ?? "", game.state.variant)
    : "";
}

function describeUndone(game: VariantPadGame, move: ScorepadMove<BoxId>): string {
  if (move.type === "add-player") return `adding ${move.name}`;
  const box = boxName(game.state.variant, move.category);
  if (move.type === "correct") return `the correction to ${move.points} in ${box}`;
  const { players, player } = game.state;
  const name = players[player]?.name;
  const redone = game.play(move);
  const points = redone.ok ? `${redone.game.state.lastFilled?.points} in ` : "";
  return `${points}${box}${name === DEFAULT_NAME ? "" : ` for ${name}`}`;
}

/** Explains the joker rule, if it applies to the dice that were entered. */
export function explainDraftJoker(
  { dice }: PadDraft,
  { state }: VariantPadGame,
): string | undefined {
  return dice.length === DICE_COUNT ? explainJoker({ ...state, dice }) : undefined;
}

/** What the rules make of the extra Yahtzee that is being entered. */
export function explainExtra(draft: PadDraft, game: VariantPadGame): string {
  return explainDraftJoker(draft, game) ?? rulesInWords(game.state.variant).extra;
}
