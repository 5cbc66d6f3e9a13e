// Pig: roll as often as you dare, and hold to bank the total. A 1 loses it. The first to 100 wins.
// Run it with `npx tsx pig.ts`, or with `node pig.ts` on Node 22.18 or later.
import {
  defineGame,
  type GameState,
  loadGame,
  saveGame,
  seededDice,
  startGame,
} from "@rattlecup/engine";

interface State extends GameState {
  readonly player: number;
  readonly banked: readonly number[];
  /** What this turn has rolled so far. */
  readonly pot: number;
}

type Move = { readonly type: "roll" } | { readonly type: "hold" };

const GOAL = 100;

function endTurn(state: State, points: number): State {
  const banked = state.banked.map((total, at) => (at === state.player ? total + points : total));
  const isOver = banked.some((total) => total >= GOAL);
  return { ...state, banked, isOver, pot: 0, player: (state.player + 1) % banked.length };
}

const pig = defineGame({
  kind: "pig",
  minPlayers: 2,
  start: ({ players }): State => ({
    players,
    player: 0,
    banked: players.map(() => 0),
    pot: 0,
    isOver: false,
  }),
  legalMoves: ({ pot }): Move[] =>
    pot > 0 ? [{ type: "roll" }, { type: "hold" }] : [{ type: "roll" }],
  check: ({ pot }, { type }) =>
    type === "hold" && pot === 0 ? "Roll before you hold." : undefined,
  diceFor: (_state, { type }) => (type === "roll" ? { count: 1 } : undefined),
  apply(state, { faces = [] }) {
    const [face] = faces;
    if (face === undefined) return endTurn(state, state.pot);
    return face === 1 ? endTurn(state, 0) : { ...state, pot: state.pot + face };
  },
  totals: ({ banked }) => banked,
});

let game = startGame(pig, { players: ["Ann", "Bo"] }, { dice: seededDice("oink") });

const early = game.play({ type: "hold" });
if (!early.ok) console.log(early.refusal.message);

while (!game.isOver) game = game.after({ type: game.state.pot < 20 ? "roll" : "hold" });

const loaded = loadGame(saveGame(game), pig);
for (const { name, total } of loaded.standings()) console.log(name, total);
