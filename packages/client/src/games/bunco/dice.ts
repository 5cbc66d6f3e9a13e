import { type BuncoRoll, type BuncoState, scoringDice } from "@rattlecup/engine/bunco";

const POSITIONS = [0, 1, 2];

/** One of Bunco's three dice, as a screen shows it. */
export interface BuncoDie {
  readonly position: number;
  /** Nothing before the first roll. */
  readonly face: number | undefined;
  readonly hasScored: boolean;
}

/** A roll in quick Bunco or at a night, and the round whose target it was made for. */
export interface RollInRound {
  readonly dice: readonly number[];
  readonly round: number;
  readonly points: number;
}

/**
 * The roll to show beside the target: the latest, unless it was made for an earlier round. A game
 * ends in its last round, so its last roll stays.
 */
export function rollOnTable({ lastRoll, round }: BuncoState): BuncoRoll | undefined {
  return lastRoll?.round === round ? lastRoll : undefined;
}

/** The three dice of a roll. A wipeout earns no points, so none of its dice has scored. */
export function buncoDice(roll: RollInRound | undefined): BuncoDie[] {
  const scoring = roll && roll.points > 0 ? scoringDice(roll.dice, roll.round) : [];
  return POSITIONS.map((position) => ({
    position,
    face: roll?.dice[position],
    hasScored: scoring.includes(position),
  }));
}
