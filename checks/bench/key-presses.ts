import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { COMMAND, ratio, time } from "./measure.ts";

/** A turn: a roll, a hold, two steps on the card and a box. Twelve turns of it are timed. */
const TURN = [" ", "1", "j", "j", "\r"];
const PRESSES = 12 * TURN.length;
/** Long enough for the dice to land, and for two rolls not to look like Space being held down. */
const PAUSE_MS = 320;
/** The code that ends a frame. */
const FRAME_END = "\u001b[?2026l";

interface RunningGame {
  /** The milliseconds from the next key of a turn until its frame has been written. */
  readonly press: () => Promise<number>;
  readonly quit: () => Promise<void>;
}

/** Plays the same game of Yahtzee for four in a large and a small terminal, a key in each by turns. */
export async function timeKeyPresses(): ReturnType<typeof ratio> {
  const [large, small] = [await startGame(200, 55), await startGame(80, 24)];
  const result = await ratio(large.press, small.press, PRESSES);
  await Promise.all([large.quit(), small.quit()]);
  return result;
}

async function startGame(columns: number, rows: number): Promise<RunningGame> {
  const home = mkdtempSync(join(tmpdir(), "rattlecup-"));
  const game = `'${process.execPath}' '${COMMAND}' yahtzee --players Ann,Bo,Cy,Di --seed a`;
  const line = `stty cols ${columns} rows ${rows}; ${game}`;
  const args =
    process.platform === "linux"
      ? ["-qec", line, "/dev/null"]
      : ["-q", "/dev/null", "sh", "-c", line];
  const env = { PATH: process.env.PATH, TERM: "xterm-256color", RATTLECUP_HOME: home };
  const child = spawn("script", args, { env, timeout: 120_000 });
  const nextFrame = async (): Promise<void> => {
    for (let output = ""; !output.includes(FRAME_END); ) {
      output += await once(child.stdout, "data", { signal: AbortSignal.timeout(20_000) });
    }
  };
  child.stdout.resume();
  await nextFrame();
  let presses = 0;
  return {
    async press() {
      await delay(PAUSE_MS);
      return time(() => {
        child.stdin.write(TURN[presses++ % TURN.length] ?? "");
        return nextFrame();
      });
    },
    async quit() {
      child.stdin.write("q");
      await once(child, "close");
      rmSync(home, { recursive: true });
    },
  };
}
