import type { PlayerReview, Review } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";

/**
 * A review in tenths of a point that still adds up: the decisions' costs make the points lost, and
 * par plus luck less those makes the score. No figure moves by more than a tenth.
 */
export function roundReview({ players }: Review<BoxId>): Review<BoxId> {
  return { players: players.map(rounded) };
}

function rounded(player: PlayerReview<BoxId>): PlayerReview<BoxId> {
  const [par, lost] = [Math.round(10 * player.par), Math.round(10 * player.lost)];
  const costs = player.decisions.map((decision) => ({
    tenths: Math.floor(10 * decision.lost),
    rest: (10 * decision.lost) % 1,
  }));
  // The tenths that rounding down left over go to the costs that were nearest to the next one.
  const spare = lost - costs.reduce((sum, { tenths }) => sum + tenths, 0);
  for (const cost of costs.toSorted((a, b) => b.rest - a.rest).slice(0, spare)) cost.tenths++;
  return {
    ...player,
    par: par / 10,
    lost: lost / 10,
    luck: (10 * player.score - par + lost) / 10,
    decisions: player.decisions.map((decision, index) => ({
      ...decision,
      lost: (costs[index]?.tenths ?? 0) / 10,
    })),
  };
}
