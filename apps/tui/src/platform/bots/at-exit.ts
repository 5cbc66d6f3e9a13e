import { onExit } from "signal-exit";

const tasks = new Set<() => void>();
let isListening = false;

function runTasks(): void {
  for (const task of tasks) task();
}

/** Runs a task when this process ends, by itself or by a signal. Returns how to cancel that. */
export function atExit(task: () => void): () => void {
  if (!isListening) {
    isListening = true;
    onExit(runTasks);
    // Ink has an older copy of that library, which takes the newer one's hook away as Ink stops.
    // This goes first, because restoring a terminal that has been closed can throw.
    process.prependListener("exit", runTasks);
  }
  tasks.add(task);
  return () => void tasks.delete(task);
}
