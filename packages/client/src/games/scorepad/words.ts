import type { ScorepadGame, ScorepadMove } from "@rattlecup/engine/scorepad";
import { CATEGORY_NAMES, DICE_COUNT, YAHTZEE_BONUS } from "@rattlecup/engine/yahtzee";
import { DEFAULT_NAME } from "../default-name.ts";
import { describeFilledBox, explainJoker, JOKER_RULE_WORDS } from "../yahtzee/words.ts";
import type { PadDraft, PointsForm } from "./draft.ts";

/** What to ask when points alone could hide an extra Yahtzee. */
export function formQuestion({ isInDoubt, asking, category }: PointsForm): string {
  const question = isInDoubt
    ? `The Yahtzee box now holds 50. Was the later ${asking} in ${CATEGORY_NAMES[category]} five alike?`
    : "Were the dice five alike?";
  return `${question} An extra Yahtzee earns ${YAHTZEE_BONUS} more.`;
}

/** "Fours for Ann", or "Correct Fours for Ann". */
export function formTitle(
  { category, player, replacing, isInDoubt }: PointsForm,
  { state }: ScorepadGame,
): string {
  const name = state.players[player]?.name;
  const box =
    replacing && !isInDoubt ? `Correct ${CATEGORY_NAMES[replacing.box]}` : CATEGORY_NAMES[category];
  return name === DEFAULT_NAME ? box : `${box} for ${name}`;
}

/** What was undone or else last written on the pad, in a sentence. It is empty in mid-turn. */
export function describeLastChange(game: ScorepadGame, { dice, undone }: PadDraft): string {
  const latest = undone.at(-1);
  if (latest) {
    const others = undone.length > 1 ? `, and ${undone.length - 1} more` : "";
    return `Undone: ${describeUndone(game, latest)}${others}.`;
  }
  if (dice.length > 0) return "";
  const { players, lastFilled } = game.state;
  const move = game.entries(game.length - 1)[0]?.move;
  if (move?.type === "correct") {
    return `Corrected: ${move.points} in ${CATEGORY_NAMES[move.category]} for ${players[move.player]?.name}.`;
  }
  if (move?.type === "add-player") return `${move.name} was added.`;
  return lastFilled ? describeFilledBox(lastFilled, players[lastFilled.player]?.name ?? "") : "";
}

function describeUndone(game: ScorepadGame, move: ScorepadMove): string {
  if (move.type === "add-player") return `adding ${move.name}`;
  const box = CATEGORY_NAMES[move.category];
  if (move.type === "correct") return `the correction to ${move.points} in ${box}`;
  const { players, player } = game.state;
  const name = players[player]?.name;
  const redone = game.play(move);
  const points = redone.ok ? `${redone.game.state.lastFilled?.points} in ` : "";
  return `${points}${box}${name === DEFAULT_NAME ? "" : ` for ${name}`}`;
}

/** Explains the joker rule, if it applies to the dice that were entered. */
export function explainDraftJoker({ dice }: PadDraft, { state }: ScorepadGame): string | undefined {
  return dice.length === DICE_COUNT ? explainJoker({ ...state, dice }) : undefined;
}

/** What the rules make of the extra Yahtzee that is being entered. */
export function explainExtra(draft: PadDraft, game: ScorepadGame): string {
  return explainDraftJoker(draft, game) ?? JOKER_RULE_WORDS[game.state.rules].summary;
}
