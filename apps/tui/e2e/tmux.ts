import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { COMMAND, scratchFolder } from "../test/support/command.ts";
import { clickOn } from "../test/support/screen.ts";

const shellWord = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Kills a shell and all that it started, and waits until they are gone. When their terminal closes,
 * bash writes its history and the game saves, so the test's folders can't be removed before then.
 */
async function endProcessesOf(shellId: string) {
  const living = ["--session", shellId, "--runstates", "D,R,S,T"];
  const NONE_MATCHED = 1;
  await vi.waitUntil(() => spawnSync("pkill", ["-KILL", ...living]).status === NONE_MATCHED, {
    timeout: 10_000,
    interval: 10,
  });
}

/** A shell in a tmux server of its own, which ends with the test. */
export function openTerminal({
  columns = 80,
  rows = 24,
  home = scratchFolder(),
  env = {},
  program = ["sh"],
} = {}) {
  if (spawnSync("tmux", ["-V"]).error) throw new Error("Install tmux: sudo apt-get install tmux");
  const socket = join(scratchFolder(), "tmux");
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], { encoding: "utf8" });

  const variables = { PS1: "ready> ", TERM: "xterm-256color", LANG: "C.UTF-8", ...env };
  const assignments = Object.entries({
    PATH: process.env.PATH,
    RATTLECUP_HOME: home,
    ...variables,
  });
  const shell = ["env", "-i", ...assignments.map((pair) => pair.join("=")), ...program];
  tmux("new-session", "-d", "-c", home, "-x", `${columns}`, "-y", `${rows}`, ...shell);
  /** Expands one of tmux's formats, such as #{alternate_on}. */
  const ask = (format: string) => tmux("display-message", "-p", format).trim();
  const shellId = ask("#{pane_pid}");
  onTestFinished(async () => {
    tmux("kill-server");
    await endProcessesOf(shellId);
  });

  const terminal = {
    home,
    tmux,
    /** What is on the screen, with its colours as escape codes if asked. */
    screen: ({ colors = false } = {}) => tmux("capture-pane", "-p", ...(colors ? ["-e"] : [])),
    /** Presses keys by tmux's names for them, such as Space, Enter, Down and C-c. */
    press: (...keys: string[]) => void tmux("send-keys", ...keys),
    type: (text: string) => void tmux("send-keys", "-l", "--", text),
    /** Clicks where some text last stands. */
    click: (text: string) => terminal.type(clickOn(terminal.screen(), text)),
    resize: (x: number, y: number) => void tmux("resize-window", "-x", `${x}`, "-y", `${y}`),
    ask,
    /** Waits until the screen shows something, and returns the screen. */
    async see(wanted: string | RegExp) {
      let screen = "";
      const look = () => {
        screen = terminal.screen();
        return screen;
      };
      await expect.poll(look, { timeout: 20_000, interval: 20 }).toMatch(wanted);
      return screen;
    },
    /** Waits for the prompt, and runs a command line. */
    async shell(line: string) {
      await terminal.see(/ready>\s*$/);
      terminal.type(line);
      terminal.press("Enter");
    },
    /** Starts `rattlecup`. Its exit status follows it on the screen, as "status 0". */
    run(...args: string[]) {
      const command = [process.execPath, COMMAND, ...args].map(shellWord).join(" ");
      return terminal.shell(`${command}; echo "status $?"`);
    },
    /** The process id of the program that the shell is running. */
    programId: () =>
      Number.parseInt(execFileSync("pgrep", ["-P", shellId], { encoding: "utf8" }), 10),
    /** Sends a signal to that program. */
    signal: (name: NodeJS.Signals) => void process.kill(terminal.programId(), name),
  };
  return terminal;
}
