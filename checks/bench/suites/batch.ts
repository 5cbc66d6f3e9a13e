import { seededDice } from "@rattlecup/engine";
import { solve } from "@rattlecup/engine/solver";
import { CATEGORIES, score } from "@rattlecup/engine/yahtzee";
import {
  COMMAND,
  type Measurement,
  peakMegabytes,
  ratio,
  round,
  runNode,
  time,
} from "../measure.ts";

const BATCH = [COMMAND, "advise", "--batch", "--top", "1"];
const POSITIONS = 100_000;

/** Many positions through `advise --batch`, and the memory of long runs against short ones. */
export async function run(): Promise<Measurement[]> {
  const [many, few] = [positions(POSITIONS), positions(POSITIONS / 10)];
  const answering = (): Promise<number> => time(() => expectAdvice(runNode(BATCH, {}, many)));
  return [
    {
      name: "100,000 positions, against the solve process",
      ...(await ratio(answering, () => time(() => runNode([COMMAND, "solve", "--json"])), 3)),
      atMost: 40,
    },
    {
      name: "the same, against a solve without starting Node",
      ...(await ratio(answering, () => time(solve), 3)),
      atMost: 40,
    },
    growth("the peak memory of 100,000 positions, against 10,000", [
      peakMegabytes(BATCH, many),
      peakMegabytes(BATCH, few),
    ]),
    growth("the peak memory of comparing 5,000 games, against 500", [
      peakMegabytes([COMMAND, "compare", "medium", "expert", "--games", "5000", "--json"]),
      peakMegabytes([COMMAND, "compare", "medium", "expert", "--games", "500", "--json"]),
    ]),
  ];
}

/** Each card has other boxes filled than the last, so that no turn is remembered. */
function positions(count: number): string {
  const source = seededDice("batch");
  return Array.from({ length: count }, (_, number) => {
    const set = (number * 2731) % (2 ** CATEGORIES.length - 1);
    const faces = source.roll([number], 5 * (CATEGORIES.length + 1));
    const rollAt = (index: number): number[] => faces.slice(5 * index, 5 * index + 5);
    const filled = CATEGORIES.flatMap((id, box) =>
      set & (1 << box) ? [[id, score(rollAt(box + 1), id)]] : [],
    );
    const position = { dice: rollAt(0), rollsLeft: number % 3, boxes: Object.fromEntries(filled) };
    return `${JSON.stringify(position)}\n`;
  }).join("");
}

function expectAdvice(output: string): void {
  const answered = output.match(/^\{"options"/gm)?.length;
  if (answered !== POSITIONS) throw new Error(`Only ${answered} positions got advice.`);
}

function growth(name: string, [long, short]: readonly [number, number]): Measurement {
  const detail = `${round(long)} MB against ${round(short)} MB`;
  return { name, value: long / short, unit: "×", atMost: 1.5, detail };
}
