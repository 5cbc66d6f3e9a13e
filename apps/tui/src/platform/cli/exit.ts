const EXIT_TIMEOUT_MS = 1000;

/** Call it when all is stored and printed. A connection that no server answers would keep the process alive. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), EXIT_TIMEOUT_MS).unref();
}
