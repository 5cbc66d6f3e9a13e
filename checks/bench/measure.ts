import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** The top of the repository. */
export const ROOT: string = join(import.meta.dirname, "../..");

/** The built `rattlecup` command. */
export const COMMAND: string = join(ROOT, "apps/tui/dist/rattlecup.js");

/** One measured figure, with the target that it is held to, if it has one. */
export interface Measurement {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** For a target that is not met today: the most that the figure may be before the run fails. */
  readonly noWorseThan?: number;
  /** What the figure was made from, such as the two times of a ratio. */
  readonly detail?: string;
}

/** A file in `suites/` exports one of these as `run`. */
export type Suite = () => Promise<Measurement[]>;

/** The middle of some measurements. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** How many milliseconds a task takes. */
export async function time(task: () => unknown): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** Runs Node to its end and returns its output. Throws if it fails. */
export function runNode(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  input?: string,
): string {
  const result = spawnSync(process.execPath, args, {
    input,
    maxBuffer: Infinity,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
  if (result.status !== 0) throw new Error(`node ${args.join(" ")} failed: ${result.stderr}`);
  return result.stdout;
}

/**
 * Compares two measurements in milliseconds by their medians. They take turns, so that a busy
 * moment on the machine slows both.
 */
export async function ratio(
  subject: () => Promise<number>,
  baseline: () => Promise<number>,
  rounds: number,
): Promise<Pick<Measurement, "value" | "unit" | "detail">> {
  const [subjects, baselines]: [number[], number[]] = [[], []];
  for (let done = 0; done < rounds; done++) {
    subjects.push(await subject());
    baselines.push(await baseline());
  }
  const [a, b] = [median(subjects), median(baselines)];
  return { value: a / b, unit: "×", detail: `${round(a)} ms against ${round(b)} ms` };
}

/** A figure to three significant digits. */
export function round(value: number): number {
  return Number(value.toPrecision(3));
}

/** Runs Node to its end, and returns the most memory that it had resident. */
export function peakMegabytes(args: readonly string[], input?: string): number {
  const report =
    "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";
  const kilobytes = runNode(["--import", report, ...args], {}, input)
    .trim()
    .split("\n")
    .at(-1);
  return Number(kilobytes) / 1000;
}
