import type { BotLevel } from "@rattlecup/engine";
import type { YahtzeeGame, YahtzeeMove, YahtzeeState } from "@rattlecup/engine/yahtzee";
import type { Coach } from "../../coach/coach.ts";
import type { Pilot } from "../pilot.ts";

/** The pilot for Yahtzee. The coach's worker starts only when a computer has a choice to make. */
export function yahtzeePilot(coach: Coach): Pilot<YahtzeeGame> {
  return {
    canAutoRoll: false,
    isComputersTurn: ({ state }) => levelOf(state) !== undefined,
    choose: ({ state }): YahtzeeMove | Promise<YahtzeeMove> =>
      state.dice.length === 0
        ? { type: "roll", keep: [] }
        : coach.botMove(state, levelOf(state) ?? "expert"),
    pause: ({ state }) => (state.dice.length === 0 ? 1100 : 900),
  };
}

function levelOf({ players, player }: YahtzeeState): BotLevel | undefined {
  return players[player]?.bot;
}
