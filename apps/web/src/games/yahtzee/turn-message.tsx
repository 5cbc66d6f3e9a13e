import { describeRollOn } from "@rattlecup/client/coach";
import { turnOf } from "@rattlecup/client/games";
import { describeLastMove, describeOption, explainJoker } from "@rattlecup/client/games/yahtzee";
import type { MatchView } from "@rattlecup/client/match";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Thinking } from "../../play/coach/thinking.tsx";
import { isRecapDue } from "./recap.tsx";
import type { Turn } from "./use-turn.ts";

/** A line of words, of which one part stands out. */
type Words = readonly [before: string, strong: string, after?: string];

interface TurnMessageProps {
  readonly view: MatchView<VariantGame>;
  readonly turn: Turn;
}

/** The one thing most worth reading now: a refusal, the joker, or what to do next. */
export function TurnMessage(props: TurnMessageProps): ReactNode {
  const words = wordsFor(props);
  const [before, strong, after] = words;
  // New words replace the old ones whole, so that no part of the line is seen to shift.
  return (
    <span key={words.join()}>
      {before}
      {strong && <b>{strong}</b>}
      {after}
      {props.view.canSkip && <Thinking />}
    </span>
  );
}

function wordsFor({ view, turn }: TurnMessageProps): Words {
  const { state } = view.game;
  if (turn.refusal) return ["", turn.refusal];
  const option = state.options.find(({ category }) => category === turn.selected);
  if (option) return ["Tap again to score ", describeOption(option, state.variant), "."];
  if (turn.isHinting) return ["Pick a move from the hint, or make your own.", ""];
  if (turn.isSetToRoll) return ["", describeRollOn(view.held.length)];
  const joker = explainJoker(state);
  if (joker) return ["", joker];

  const whose =
    state.players.length > 1 ? `${turnOf(state.players[state.player]?.name ?? "")}. ` : "";
  const hadBonus = state.lastFilled?.bonus || state.lastFilled?.upperBonus;
  if (isRecapDue(view) && !hadBonus) return ["", whose, "The others scored:"];
  if (state.dice.length === 0 && state.lastFilled) return [`${describeLastMove(state)} `, whose];
  return ["", whose, view.canAct ? nextStep(state) : ""];
}

function nextStep({ dice, rollsLeft }: VariantGame["state"]): string {
  if (dice.length === 0) return "Roll the dice to begin.";
  return rollsLeft > 0 ? "Tap dice to hold them, or pick a box." : "No rolls left. Pick a box.";
}
