const BAR_WIDTH = 30;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** A line on standard error that is drawn over, only on a terminal. Give no line to erase it. */
export function progressLine(delay: number = REDRAW_MILLISECONDS): (line?: string) => void {
  const { stderr } = process;
  let dueAt = performance.now() + delay;
  return (line) => {
    if (!stderr.isTTY || process.env.TERM === "dumb") return;
    if (line === undefined) stderr.write(CLEAR_LINE);
    else if (performance.now() >= dueAt) {
      dueAt = performance.now() + REDRAW_MILLISECONDS;
      // A line that wrapped could not be drawn over.
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || line.length + 1) - 1));
    }
  };
}

/** A progress bar in such a line, which erases itself at the end. */
export function progressBar(total: number, delay?: number): (done: number) => void {
  const show = progressLine(delay);
  return (done) => {
    if (done >= total) return show();
    const filled = Math.floor((done / total) * BAR_WIDTH);
    const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
    show(`${Math.floor((done / total) * 100)}% ${bar}`.padStart(BAR_WIDTH + 4));
  };
}

/** Runs a task under a progress bar, which is erased even if the task fails. */
export async function withProgress<Result>(
  total: number,
  task: (onProgress: (done: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  const onProgress = progressBar(total);
  try {
    return await task(onProgress);
  } finally {
    onProgress(total);
  }
}
