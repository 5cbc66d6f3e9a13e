import { cardText } from "@rattlecup/client/coach";
import { solve } from "@rattlecup/engine/solver";
import { type Boxes, CATEGORIES, possiblePoints, VARIANTS } from "@rattlecup/engine/yahtzee";
import {
  COMMAND,
  type Measurement,
  median,
  peakMegabytes,
  ratio,
  round,
  runNode,
  time,
} from "../measure.ts";

const SOLVE = [COMMAND, "solve", "--json"];
const SIMULATE = [COMMAND, "simulate", "yahtzee", "--games", "10000", "--json"];
const TARGETS = [300, 400, 600, 900, 1500];
const ROUNDS = 9;
const POSITIONS = 2000;

/** The whole `rattlecup solve` process against the plain solver, its memory, advice, targets and simulation. */
export async function run(): Promise<Measurement[]> {
  const fast = await medianTime(() => runNode(SOLVE));
  // Without WebAssembly, the same command takes the plain solver.
  const plain = await time(() => expectMethod("plain", runNode(["--no-expose-wasm", ...SOLVE])));
  expectMethod("simd", runNode(SOLVE));
  return [
    { name: "rattlecup solve, the whole process", value: fast, unit: "ms" },
    {
      name: "the plain solver against it",
      value: plain / fast,
      unit: "×",
      atLeast: 20,
      detail: `${round(plain)} ms against ${round(fast)} ms`,
    },
    { name: "its peak memory", value: peakMegabytes(SOLVE), unit: "MB", atMost: 100 },
    await adviceAgainstSolving(),
    {
      name: "a target with five boxes open, against a solve",
      ...(await targetAgainstSolving(5)),
      atMost: 1,
    },
    {
      name: "a target with seven boxes open, against a solve",
      ...(await targetAgainstSolving(7)),
      atMost: 10,
    },
    { name: "the peak memory of the latter", value: targetMemory(), unit: "MB", atMost: 200 },
    {
      name: "10,000 expert games, against the solve process",
      ...(await ratio(
        () => time(() => runNode(SIMULATE)),
        () => time(() => runNode(SOLVE)),
        3,
      )),
      atMost: 15,
    },
  ];
}

/** The costliest kind of card: upper boxes open, the bonus undecided, and extra Yahtzees worth 100. */
function hardCard(open: number): Boxes {
  const boxes = {
    ones: 3,
    twos: 6,
    threes: 9,
    fours: 12,
    fives: 15,
    sixes: 18,
    threeOfAKind: 20,
    fourOfAKind: 20,
    fullHouse: 25,
    smallStraight: 30,
    largeStraight: 40,
    chance: 20,
    yahtzee: 50,
  };
  return Object.fromEntries(Object.entries(boxes).toSpliced(7 - open, open));
}

async function targetAgainstSolving(open: number): ReturnType<typeof ratio> {
  const position = { dice: [1, 1, 6, 6, 6], rollsLeft: 2, boxes: hardCard(open) };
  const slowestTarget = async (): Promise<number> => {
    const solver = await solve();
    const times: number[] = [];
    for (const target of TARGETS)
      times.push(await time(() => solver.explain(position, { target })));
    return Math.max(...times);
  };
  return ratio(slowestTarget, () => time(solve), 5);
}

function targetMemory(): number {
  const advise = [
    COMMAND,
    "advise",
    "11666",
    "--rolls-left",
    "2",
    "--card",
    cardText({ boxes: hardCard(7) }, VARIANTS.yahtzee),
    "--json",
  ];
  return Math.max(
    ...TARGETS.map((target) => peakMegabytes([...advise, "--target", String(target)])),
  );
}

async function adviceAgainstSolving(): Promise<Measurement> {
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
