import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { COMMAND, scratchFolder } from "../test/support/command.ts";
import { clickOn } from "../test/support/screen.ts";

const shellWord = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Kills a shell and all that it started, and waits until they are gone. After a mere hang-up, bash
 * would write its history, and the game would save, while the test's folders were being removed.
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
  // The server outlives its shell, so that it is still there to be stopped when the test ends.
  tmux("start-server", ";", "set-option", "-s", "exit-empty", "off");
  tmux("new-session", "-d", "-c", home, "-x", `${columns}`, "-y", `${rows}`, ...shell);
  const shellId = tmux("display-message", "-p", "#{pane_pid}").trim();
  onTestFinished(async () => {
    await endProcessesOf(shellId);
    tmux("kill-server");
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
    /** Expands one of tmux's formats, such as #{alternate_on}. */
    ask: (format: string) => tmux("display-message", "-p", format).trim(),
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
    /** Sends a signal to the program that the shell is running. */
    signal(name: NodeJS.Signals) {
      const child = execFileSync("pgrep", ["-P", terminal.ask("#{pane_pid}")], {
        encoding: "utf8",
      });
      process.kill(Number.parseInt(child, 10), name);
    },
  };
  return terminal;
}
