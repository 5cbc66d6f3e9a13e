import type { Opener } from "../platform/services.ts";

/** Runs the full-screen game from a first screen, until the player quits. Only this loads Ink. */
export async function launch(open: Opener): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Error(
      "This needs a terminal: in a pipe, try `rattlecup classic yahtzee` or `rattlecup classic bunco`.",
    );
  }
  const { runInTerminal } = await import("./run.ts");
  await runInTerminal(open);
}
