// A dice source of your own. Half of the time it shows the top face, and otherwise it rolls fairly.
import { Die, seededDice, startGame } from "@rattlecup/engine";

/** @returns {import("@rattlecup/engine").DiceSource} */
function loadedDice(fair) {
  return {
    // A saved game says that its dice came from a program.
    origin: { kind: "custom" },
    // It rolls dice with twice as many sides, and reads all of the extra faces as the top one.
    roll: (position, count, sides = 6) =>
      fair.roll(position, count, 2 * sides).map((face) => Math.min(face, sides)),
  };
}

const die = new Die(6, loadedDice(seededDice("lead")));
const rolls = Array.from({ length: 120 }, () => die.roll());
for (const face of [1, 2, 3, 4, 5, 6]) {
  console.log(`${face} ${"#".repeat(rolls.filter((roll) => roll === face).length)}`);
}

const game = startGame("yahtzee", { players: ["Ann"] }, { dice: loadedDice(seededDice("luck")) });
console.log(`Ann rolls ${game.after({ type: "roll", keep: [] }).state.dice.join(" ")}`);
