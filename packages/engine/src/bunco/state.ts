import { itemAt } from "../lists.ts";
import type { Player } from "../record/players.ts";
import { BUNCO_POINTS, ROUNDS, type RollScore, scoreRoll } from "./score.ts";

/** Who plays quick Bunco. */
export interface BuncoConfig {
  readonly players: readonly Player[];
}

/** One player's scores. */
export interface BuncoSheet {
  /** The points of each round in which this player has rolled. */
  readonly rounds: readonly number[];
  readonly total: number;
  readonly buncos: number;
  readonly miniBuncos: number;
}

/** A roll, with who made it and what came of it. */
export interface BuncoRoll extends RollScore {
  readonly player: number;
  readonly round: number;
  readonly dice: readonly number[];
  readonly endsTurn: boolean;
}

/** A game of quick Bunco between two moves. */
export interface BuncoState extends BuncoConfig {
  readonly sheets: readonly BuncoSheet[];
  /** Whose turn it is. */
  readonly player: number;
  /** From 1 to 6, and also the target. */
  readonly round: number;
  /** How often the player has rolled in this turn. */
  readonly rolls: number;
  readonly lastRoll?: BuncoRoll;
  /** Whether the last roll is a Bunco that scores only once it is called. */
  readonly mustCall: boolean;
  readonly isOver: boolean;
}

/** The state before the first roll. */
export function startBunco({ players }: BuncoConfig): BuncoState {
  const sheets = players.map(() => ({ rounds: [], total: 0, buncos: 0, miniBuncos: 0 }));
  return { players, sheets, player: 0, round: 1, rolls: 0, mustCall: false, isOver: false };
}

/** The state after a roll. A Bunco waits for its call; anything else scores at once. */
export function afterRoll(state: BuncoState, dice: readonly number[]): BuncoState {
  const { player, round } = state;
  const { points, kind } = scoreRoll(dice, round);
  const roundPoints = (itemAt(state.sheets, player).rounds[round - 1] ?? 0) + points;
  const endsTurn = points === 0 || roundPoints >= BUNCO_POINTS;
  const lastRoll = { player, round, dice, points, kind, endsTurn };
  const rolled = { ...state, rolls: state.rolls + 1, lastRoll, mustCall: true };
  return kind === "bunco" ? rolled : takePoints(rolled);
}

/** The state after the last roll's points go on the sheet. */
export function takePoints(state: BuncoState): BuncoState {
  if (!state.lastRoll) return state;
  const { player, round, points, kind, endsTurn } = state.lastRoll;
  const { rounds, total, buncos, miniBuncos } = itemAt(state.sheets, player);
  const sheets = state.sheets.with(player, {
    rounds: [...rounds.slice(0, round - 1), (rounds[round - 1] ?? 0) + points],
    total: total + points,
    buncos: buncos + Number(kind === "bunco"),
    miniBuncos: miniBuncos + Number(kind === "mini-bunco"),
  });
  const scored = { ...state, sheets, mustCall: false };
  if (!endsTurn) return scored;
  if (player < sheets.length - 1) return { ...scored, rolls: 0, player: player + 1 };
  if (round < ROUNDS) return { ...scored, rolls: 0, player: 0, round: round + 1 };
  return { ...scored, isOver: true };
}
