/** How to give the terminal back to the shell, and how to take it again. */
export interface TerminalControl {
  leave(): void;
  enter(): void;
}

/** Lets the game be stopped and continued as any program can. Returns what Ctrl-Z should do. */
export function allowSuspending({ leave, enter }: TerminalControl): () => void {
  if (process.platform === "win32") return () => undefined;
  const stop = (target: number): void => {
    leave();
    // With no listener the signal stops this process, and the call returns once it is continued.
    process.off("SIGTSTP", onSignal);
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", onSignal);
    enter();
  };
  const onSignal = (): void => stop(process.pid);
  process.on("SIGTSTP", onSignal);
  // SIGSTOP gives no warning, and the shell has changed the terminal's modes since.
  process.on("SIGCONT", enter);
  // In raw mode Ctrl-Z is only a key. Process 0 is the whole job, which includes `npm start`.
  return () => stop(0);
}
