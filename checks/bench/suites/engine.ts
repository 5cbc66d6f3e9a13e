import { gzipSync } from "node:zlib";
import { loadGame, saveGame, startGame } from "@rattlecup/engine";
import { build } from "esbuild";
import { type Measurement, ratio, time } from "../measure.ts";

const RULE_ENTRIES = ["", "/yahtzee", "/bunco", "/night", "/scorepad"];

/** The size of what programmers bundle, and how loading grows with a record's length. */
export async function run(): Promise<Measurement[]> {
  const scoreOnly = 'export { score } from "@rattlecup/engine/yahtzee";';
  const allRules = RULE_ENTRIES.map(
    (entry, index) => `export * as entry${index} from "@rattlecup/engine${entry}";`,
  ).join("\n");
  const [short, long] = [savedGame(10_000), savedGame(100_000)];
  const loading = await ratio(
    () => time(() => loadGame(long)),
    () => time(() => loadGame(short)),
    7,
  );
  return [
    {
      name: "a bundle of score alone",
      value: await gzippedKilobytes(scoreOnly),
      unit: "KB",
      atMost: 2,
    },
    {
      name: "a bundle of all the rules",
      value: await gzippedKilobytes(allRules),
      unit: "KB",
      atMost: 28,
      noWorseThan: 33,
    },
    // Proportional is 10. The rest is room for noise: growth with the square would be 100.
    { name: "loading 100,000 entries against 10,000", ...loading, atMost: 15 },
  ];
}

async function gzippedKilobytes(contents: string): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(outputFiles.map(({ text }) => text).join("")).length / 1000;
}

/** A game of Yahtzee whose player scores and undoes until the record is this long. */
function savedGame(length: number): string {
  let game = startGame("yahtzee", { players: ["Ann"] }).after({ type: "roll", keep: [] });
  while (game.length < length) {
    const undone = game.undo();
    game = undone.ok ? undone.game : game.after({ type: "score", category: "chance" });
  }
  return saveGame(game);
}
