// Runs the benchmarks in suites/, or only those that are named. Fails if a figure is past its limit.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { type Measurement, round, type Suite } from "./measure.ts";

const known = readdirSync(join(import.meta.dirname, "suites")).map((file) => basename(file, ".ts"));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. There are: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  const { run }: { run: Suite } = await import(`./suites/${name}.ts`);
  for (const figure of await run()) report(figure);
}

function report({ name, value, unit, atMost, atLeast, noWorseThan, detail }: Measurement): void {
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  if (!isMet && !(value <= (noWorseThan ?? -Infinity))) process.exitCode = 1;
  const notes = [
    detail,
    atMost !== undefined && `target: at most ${round(atMost)}`,
    atLeast !== undefined && `target: at least ${round(atLeast)}`,
    noWorseThan !== undefined && `fails the run above ${round(noWorseThan)}`,
  ].filter(Boolean);
  const amount = `${round(value)}${unit === "×" ? unit : ` ${unit}`}`;
  console.log(
    `  ${isMet ? "ok  " : "MISS"} ${name}: ${amount}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`,
  );
}
