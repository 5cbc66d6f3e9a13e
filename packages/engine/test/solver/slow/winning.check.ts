import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { built } from "../built.ts";

const { seededDice, startGame } = createRequire(import.meta.url)("../../../dist/index.js");
const { simulateYahtzee, solve } = built("index");
const solver = await solve();

const PAIRS = 6000;
const CALIBRATION_GAMES = 80;
const PLAY_OUTS = 200;
const LAST_SHARED_ROUND = 8;

const newGame = (seed) =>
  startGame("yahtzee", { players: ["Ann", "Bo"] }, { dice: seededDice(seed) });
const meanOf = (values) => values.reduce((a, b) => a + b) / values.length;
const percent = (share) => `${(100 * share).toFixed(2)}%`;

function playOn(start, levelOf, isDone = (game) => game.isOver) {
  let game = start;
  while (!isDone(game)) game = game.after(solver.botMove(game.state, levelOf(game.state.player)));
  return game;
}

function shareOf(game, seat) {
  const winners = game.winners();
  return winners.some(({ player }) => player === seat) ? 1 / winners.length : 0;
}

test("the champion takes about 51.5% of its games against the expert", () => {
  // Two experts win half each, so only the difference that the champion makes on the same dice is sampled.
  const gains = Array.from({ length: PAIRS }, (_, number) => {
    const seat = number % 2;
    const isLate = ({ state }) => state.round > LAST_SHARED_ROUND;
    const shared = playOn(newGame(`champion ${number}`), () => "expert", isLate);
    const shareAs = (level) =>
      shareOf(
        playOn(shared, (player) => (player === seat ? level : "expert")),
        seat,
      );
    return shareAs("champion") - shareAs("expert");
  });
  const gain = meanOf(gains);
  const error = Math.sqrt(meanOf(gains.map((one) => (one - gain) ** 2)) / PAIRS);
  console.log(`champion: ${percent(0.5 + gain)}, standard error ${percent(error)}, ${PAIRS} pairs`);
  expect(gain).toBeGreaterThan(3 * error);
  expect(Math.abs(gain - 0.015)).toBeLessThan(3 * error);
});

/** How often each total came up when the expert played a card on, as shares. */
function totalsFrom(card, seed) {
  const { counts } = simulateYahtzee(solver, { card, seed, games: PLAY_OUTS });
  return counts.map((times) => times / PLAY_OUTS);
}

/** The share of wins when each of one player's simulated games meets each of the other's. */
function winsOf(own, rival) {
  let [wins, below] = [0, 0];
  for (const [total, share] of own.entries()) {
    wins += share * (below + (rival[total] ?? 0) / 2);
    below += rival[total] ?? 0;
  }
  return wins;
}

test("each tenth of the chances of winning comes true within three points", () => {
  const positions = [];
  for (let number = 0; number < CALIBRATION_GAMES; number++) {
    let game = newGame(`calibration ${number}`);
    const totals = game.state.cards.map((card, seat) =>
      totalsFrom(card, `${number} start ${seat}`),
    );
    // The very last turn is left out, since its chance is exact.
    for (let turn = 0; turn < 24; turn++) {
      const seat = turn % 2;
      game = playOn(
        game,
        () => "expert",
        ({ state }) => state.player !== seat,
      );
      totals[seat] = totalsFrom(game.state.cards[seat], `${number} ${turn}`);
      for (const [player, given] of solver.winChances(game.state.cards).entries()) {
        positions.push({ given, won: winsOf(totals[player], totals[1 - player]) });
      }
    }
  }
  for (let tenth = 0; tenth <= 10; tenth++) {
    const own = positions.filter(({ given }) => Math.round(10 * given) === tenth);
    const [given, won] = ["given", "won"].map((key) => meanOf(own.map((one) => one[key])));
    console.log(`given ${percent(given)}, won ${percent(won)}, in ${own.length} positions`);
    expect.soft(Math.abs(given - won)).toBeLessThan(0.03);
  }
});
