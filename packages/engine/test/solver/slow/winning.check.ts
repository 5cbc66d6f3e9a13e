import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { built } from "../built.ts";

const { seededDice, startGame } = createRequire(import.meta.url)("../../../dist/index.js");
const solver = await built("index").solve();

const PAIRS = 6000;
const CALIBRATION_GAMES = 1500;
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

test("each tenth of the chances of winning comes true within three points", () => {
  const tenths = Array.from({ length: 11 }, () => ({ given: [], won: [] }));
  for (let number = 0; number < CALIBRATION_GAMES; number++) {
    const game = playOn(newGame(`calibration ${number}`), () => "expert");
    for (const row of solver.winChancesByTurn(game).slice(0, -1)) {
      for (const [seat, chance] of row.entries()) {
        tenths[Math.round(chance * 10)].given.push(chance);
        tenths[Math.round(chance * 10)].won.push(shareOf(game, seat));
      }
    }
  }
  for (const { given, won } of tenths) {
    console.log(
      `given ${percent(meanOf(given))}, won ${percent(meanOf(won))}, ${won.length} positions`,
    );
    expect.soft(Math.abs(meanOf(given) - meanOf(won))).toBeLessThan(0.03);
  }
});
