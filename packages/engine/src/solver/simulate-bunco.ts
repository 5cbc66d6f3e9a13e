import { type BuncoGame, type BuncoTypes, buncoRules } from "../bunco/rules.ts";
import type { BuncoConfig } from "../bunco/state.ts";
import { startGame } from "../games.ts";
import { itemAt } from "../lists.ts";
import {
  diceFor,
  type Plan,
  playWith,
  SIMULATION_FIELDS,
  type Simulation,
  type SimulationOptions,
  simulate,
} from "./simulate.ts";

/** Plays solo quick Bunco, in constant memory. */
export function simulateBunco(options: SimulationOptions): Simulation<BuncoGame> {
  const config: BuncoConfig = { players: [{ name: "Computer", bot: "expert" }] };
  const plan: Plan<BuncoTypes> = {
    rules: buncoRules,
    start: buncoRules.start(config),
    // Bunco has no choices that could shift the dice.
    deal: (stream) => stream,
    record: (dice) => startGame("bunco", config, { dice }),
  };
  const playing = simulate(plan, diceFor(options, SIMULATION_FIELDS), options);
  return playWith(playing, (state) => itemAt(buncoRules.legalMoves(state), 0));
}
