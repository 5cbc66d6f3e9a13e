import { RattlecupError } from "@rattlecup/engine";
import { reasonOf } from "./files.ts";

/** Runs a change to the data folder, and throws a sentence if it fails. */
export function writing<Result>(task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    throw reworded(error, "The data folder can't be written");
  }
}

/** A system error as a sentence that starts with the trouble. */
export function reworded(error: unknown, trouble: string): Error {
  return error instanceof RattlecupError ? error : new Error(`${trouble}: ${reasonOf(error)}.`);
}
