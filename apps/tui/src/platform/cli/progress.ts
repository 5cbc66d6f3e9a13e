const BAR_WIDTH = 30;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** A progress bar on standard error. It draws only on a terminal, and erases itself at the end. */
export function progressBar(
  total: number,
  delay: number = REDRAW_MILLISECONDS,
): (done: number) => void {
  const { stderr } = process;
  let dueAt = performance.now() + delay;
  return (done) => {
    if (!stderr.isTTY || process.env.TERM === "dumb") return;
    if (done === total) stderr.write(CLEAR_LINE);
    else if (performance.now() >= dueAt) {
      dueAt = performance.now() + REDRAW_MILLISECONDS;
      const filled = Math.floor((done / total) * BAR_WIDTH);
      const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
      const line = `${Math.floor((done / total) * 100)}% ${bar}`.padStart(BAR_WIDTH + 4);
      // A line that wrapped could not be drawn over.
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || line.length + 1) - 1));
    }
  };
}
