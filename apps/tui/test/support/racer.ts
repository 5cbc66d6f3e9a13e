// Adds entries to one journal as fast as it can, and prints each that the store accepted.
import { writeSync } from "node:fs";
import { Journal } from "../../src/platform/storage/journal.ts";

const [path, name] = process.argv.slice(2);
const journal = new Journal(path);
for (let tries = 0; tries < 100_000; tries++) {
  const at = journal.read().entries.length;
  if (journal.append(at, [name])) writeSync(1, `${at}\n`);
}
