import { solve } from "@rattlecup/engine/solver";
import { CATEGORIES, possiblePoints } from "@rattlecup/engine/yahtzee";
import { COMMAND, type Figure, median, round, runNode, time } from "../measure.ts";

const SOLVE = [COMMAND, "solve", "--json"];
const ROUNDS = 9;
const POSITIONS = 2000;

/** Makes a process print its peak memory, in kilobytes, on a last line of its own. */
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";

/** The whole `rattlecup solve` process against the plain solver, its memory, and advice. */
export async function run(): Promise<Figure[]> {
  const fast = await medianTime(() => runNode(SOLVE));
  // Without WebAssembly, the same command takes the plain solver.
  const plain = await time(() => expectMethod("plain", runNode(["--no-expose-wasm", ...SOLVE])));
  const [answer = "", kilobytes] = runNode(["--import", REPORT_MEMORY, ...SOLVE]).split("\n");
  expectMethod("simd", answer);
  return [
    { name: "rattlecup solve, the whole process", value: fast, unit: "ms" },
    {
      name: "the plain solver against it",
      value: plain / fast,
      unit: "×",
      atLeast: 20,
      detail: `${round(plain)} ms against ${round(fast)} ms`,
    },
    { name: "its peak memory", value: Number(kilobytes) / 1000, unit: "MB", atMost: 100 },
    await adviceAgainstSolving(),
  ];
}

async function adviceAgainstSolving(): Promise<Figure> {
  const solving = await medianTime(solve);
  const solver = await solve();
  const times: number[] = [];
  for (let number = 0; number < POSITIONS; number++) {
    // Every card differs from the last, so that no turn is remembered.
    const filled = CATEGORIES.filter((_, box) => (number * 2731) & (1 << box)).slice(0, 12);
    const boxes = Object.fromEntries(filled.map((box) => [box, possiblePoints(box)[1]]));
    times.push(await time(() => solver.advise({ dice: [1, 2, 3, 5, 6], rollsLeft: 2, boxes })));
  }
  const advice = median(times);
  return {
    name: "a solve against advice for one position",
    value: solving / advice,
    unit: "×",
    atLeast: 1000,
    detail: `${round(solving)} ms against ${round(advice)} ms`,
  };
}

async function medianTime(task: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < ROUNDS) times.push(await time(task));
  return median(times);
}

function expectMethod(method: string, output: string): void {
  if (JSON.parse(output).method !== method) throw new Error(`Not solved by ${method}: ${output}`);
}
