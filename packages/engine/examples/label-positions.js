// Plays a game, and prints each position with the best move in it, as JSON lines to train a model on.
import { seededDice, startGame } from "@rattlecup/engine";
import { moveFromAdvice, solve } from "@rattlecup/engine/solver";

const solver = await solve();
let game = startGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("labels") });

while (!game.isOver) {
  if (game.state.dice.length === 0) game = game.after({ type: "roll", keep: [] });
  const { dice, rollsLeft, cards } = game.state;
  const position = { dice, rollsLeft, ...cards[0] };

  const [best] = solver.advise(position);
  const move = moveFromAdvice(best);
  console.log(JSON.stringify({ position, move, expected: Number(best.expected.toFixed(2)) }));
  game = game.after(move);
}
