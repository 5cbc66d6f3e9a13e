import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAX_PLAYERS, seededDice, startGame } from "@rattlecup/engine";
import { solve } from "@rattlecup/engine/solver";
import { VARIANTS, type VariantInput } from "@rattlecup/engine/yahtzee";
import { COMMAND, type Measurement, peakMegabytes, ratio, runNode, time } from "../measure.ts";
import { commandAt } from "../release.ts";

/** The last release whose solver knew only Yahtzee's card. */
const FIXED_CARD_RELEASE = "e9b48f3";

/** The slowest to solve: every box, every roll, an extra bonus, and the bonus that leaves most totals to tell apart. */
const LARGEST: VariantInput = {
  name: "Largest",
  rolls: 5,
  bonus: { at: 53, points: 50 },
  extra: { bonus: 100, joker: "free" },
  lower: [...VARIANTS.yatzy.lower, { id: "secondChance", name: "Second Chance", points: "sum" }],
};

/** Solving other cards against solving Yahtzee, as whole processes, and the chart of winning chances. */
export async function run(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), "rattlecup-variants-"));
  const [slowest, widest] = [join(folder, "slowest.json"), join(folder, "widest.json")];
  writeFileSync(slowest, JSON.stringify(LARGEST));
  writeFileSync(widest, JSON.stringify({ ...LARGEST, bonus: { at: 105, points: 50 } }));
  const solving =
    (command: string, ...flags: string[]) =>
    (): Promise<number> =>
      time(() => runNode([command, "solve", "--json", ...flags]));
  const yahtzee = solving(COMMAND);
  try {
    return [
      {
        name: `solving Yahtzee, against ${FIXED_CARD_RELEASE}`,
        ...(await ratio(yahtzee, solving(commandAt(FIXED_CARD_RELEASE)), 21)),
        atMost: 0.75,
        noWorseThan: 1.2,
      },
      {
        name: "Yatzy, against Yahtzee",
        ...(await ratio(solving(COMMAND, "--variant", "yatzy"), yahtzee, 9)),
        atMost: 3,
      },
      {
        name: "the largest variant, against Yahtzee",
        ...(await ratio(solving(COMMAND, "--variant", slowest), yahtzee, 5)),
        atMost: 25,
      },
      {
        name: "the peak memory of the variant with the largest table",
        value: peakMegabytes([COMMAND, "solve", "--json", "--variant", widest]),
        unit: "MB",
        atMost: 250,
      },
      {
        name: "the chart of winning chances for eight players, against a solve",
        ...(await ratio(timeChart, () => time(solve), 5)),
        atMost: 5,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** It takes a fresh solver, which remembers no turns. */
async function timeChart(): Promise<number> {
  const solver = await solve();
  const players = Array.from({ length: MAX_PLAYERS }, (_, player) => `Player ${player}`);
  let game = startGame("yahtzee", { players }, { dice: seededDice("chart") });
  while (!game.isOver) game = game.after(solver.botMove(game.state, "expert"));
  return time(() => solver.winChancesByTurn(game));
}
