import type { ScorepadGame } from "@rattlecup/engine/scorepad";
import { CATEGORY_NAMES, DICE_COUNT, YAHTZEE_BONUS } from "@rattlecup/engine/yahtzee";
import { DEFAULT_NAME } from "../words.ts";
import { describeFilledBox, explainJoker } from "../yahtzee/words.ts";
import type { PadDraft, PointsForm } from "./pad.ts";

/** What to ask when points alone could hide an extra Yahtzee. */
export const EXTRA_YAHTZEE_QUESTION: string = `Were the dice five alike? An extra Yahtzee earns ${YAHTZEE_BONUS} more.`;

/** "Fours for Ann", or "Correct Fours for Ann". */
export function formTitle(
  { category, player, replacing }: PointsForm,
  { state }: ScorepadGame,
): string {
  const name = state.players[player]?.name;
  const box = replacing ? `Correct ${CATEGORY_NAMES[replacing.box]}` : CATEGORY_NAMES[category];
  return name === DEFAULT_NAME ? box : `${box} for ${name}`;
}

/** What was last written on the pad, in a sentence. */
export function describeLastWritten(game: ScorepadGame): string {
  const { players, lastFilled } = game.state;
  const move = game.entries(game.length - 1)[0]?.move;
  if (move?.type === "correct") {
    return `Corrected: ${move.points} in ${CATEGORY_NAMES[move.category]} for ${players[move.player]?.name}.`;
  }
  return lastFilled ? describeFilledBox(lastFilled, players[lastFilled.player]?.name ?? "") : "";
}

/** Explains the joker rule, if it applies to the dice that were entered. */
export function explainDraftJoker({ dice }: PadDraft, { state }: ScorepadGame): string | undefined {
  return dice.length === DICE_COUNT ? explainJoker({ ...state, dice }) : undefined;
}
