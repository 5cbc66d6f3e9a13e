import { z } from "zod";
import { defineGame } from "../../src/index.ts";

/** What some dice score together, or 0 if any of them doesn't count. */
function pointsOf(dice) {
  let points = 0;
  for (const face of new Set(dice)) {
    const { length } = dice.filter((other) => other === face);
    if (length >= 3) points += (face === 1 ? 1000 : face * 100) * (length - 2);
    else if (face === 1 || face === 5) points += length * (face === 1 ? 100 : 50);
    else return 0;
  }
  return points;
}

/** Every set of positions whose dice all score. */
function choicesIn(dice) {
  const sets = [[]];
  for (const at of dice.keys()) sets.push(...sets.map((set) => [...set, at]));
  return sets.filter((set) => pointsOf(set.map((at) => dice[at])) > 0);
}

function endTurn(state, points) {
  const banked = state.banked.with(state.player, state.banked[state.player] + points);
  const isOver = banked[state.player] >= state.goal;
  const player = (state.player + 1) % banked.length;
  return { ...state, banked, isOver, player, dice: [], left: 6, pot: 0 };
}

/** Farkle: after each roll, the player picks which scoring dice to set aside, and then rolls or banks. */
export const farkle = defineGame({
  kind: "farkle",
  optionsSchema: z.strictObject({ goal: z.int().positive().default(10_000) }),
  moveSchema: z.union([
    z.strictObject({ type: z.enum(["roll", "bank"]) }),
    z.strictObject({ type: z.literal("set-aside"), positions: z.array(z.int().min(0).max(5)) }),
  ]),
  start: ({ players, goal }) => ({
    ...{ players, goal, player: 0, banked: players.map(() => 0) },
    ...{ dice: [], left: 6, pot: 0, isOver: false },
  }),
  legalMoves({ dice, pot }) {
    if (dice.length > 0)
      return choicesIn(dice).map((positions) => ({ type: "set-aside", positions }));
    return [{ type: "roll" }, ...(pot > 0 ? [{ type: "bank" }] : [])];
  },
  diceFor: ({ left }, { type }) => (type === "roll" ? { count: left } : undefined),
  apply(state, { move, faces }) {
    if (move.type === "bank") return endTurn(state, state.pot);
    if (faces) return choicesIn(faces).length > 0 ? { ...state, dice: faces } : endTurn(state, 0);
    const pot = state.pot + pointsOf(move.positions.map((at) => state.dice[at]));
    return { ...state, pot, dice: [], left: state.left - move.positions.length || 6 };
  },
  totals: ({ banked }) => banked,
});
