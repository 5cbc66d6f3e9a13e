import { turnOf } from "@rattlecup/client/games";
import { describeLastMove, explainJoker } from "@rattlecup/client/games/yahtzee";
import type { MatchView } from "@rattlecup/client/match";
import { CATEGORY_NAMES, type YahtzeeGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import type { Turn } from "./use-turn.ts";

/** The one thing most worth reading now: a refusal, the joker, or what to do next. */
export function TurnMessage({
  view,
  turn,
}: {
  view: MatchView<YahtzeeGame>;
  turn: Turn;
}): ReactNode {
  const { state } = view.game;
  if (turn.refusal) return <b>{turn.refusal}</b>;
  const option = state.options.find(({ category }) => category === turn.selected);
  if (option) {
    const bonus = option.bonus > 0 ? ` + ${option.bonus}` : "";
    return (
      <>
        Tap again to score <b>{`${option.points}${bonus} in ${CATEGORY_NAMES[option.category]}`}</b>
        .
      </>
    );
  }
  const joker = explainJoker(state);
  if (joker) return <b>{joker}</b>;

  const whose = state.players.length > 1 && (
    <b>{turnOf(state.players[state.player]?.name ?? "")}. </b>
  );
  if (state.dice.length === 0 && state.lastFilled) {
    return (
      <>
        {describeLastMove(state)} {whose}
      </>
    );
  }
  return (
    <>
      {whose}
      {view.canAct && nextStep(state)}
    </>
  );
}

function nextStep({ dice, rollsLeft }: YahtzeeGame["state"]): string {
  if (dice.length === 0) return "Roll the dice to begin.";
  return rollsLeft > 0 ? "Tap dice to hold them, or pick a box." : "No rolls left. Pick a box.";
}
