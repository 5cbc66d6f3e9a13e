import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import type { Terminal } from "@xterm/xterm";
import { COMMAND, runNode } from "../bench/measure.ts";

const SIZE = { cols: 80, rows: 24 };
const WAIT_MS = 30_000;
const { resolve } = createRequire(import.meta.url);

/** Opens a game in tmux, asks for a hint and follows it. Returns the screen with its colours. */
export async function captureTerminal(home: string, gameFile: string): Promise<string> {
  const tmux = (...args: string[]): string =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(home, "tmux"), ...args], {
      encoding: "utf8",
    });
  const see = async (text: string): Promise<string> => {
    for (const signal = AbortSignal.timeout(WAIT_MS); !signal.aborted; await delay(50)) {
      if (tmux("capture-pane", "-p").includes(text)) return tmux("capture-pane", "-p", "-e", "-N");
    }
    throw new Error(`The terminal never showed "${text}":\n${tmux("capture-pane", "-p")}`);
  };

  runNode([COMMAND, "import", gameFile], { RATTLECUP_HOME: home });
  const env = ["env", "-i", `RATTLECUP_HOME=${home}`, "TERM=xterm-256color", "COLORTERM=truecolor"];
  tmux(
    "new-session",
    "-d",
    "-x",
    `${SIZE.cols}`,
    "-y",
    `${SIZE.rows}`,
    ...env,
    process.execPath,
    COMMAND,
    "resume",
  );
  try {
    await see("Round");
    tmux("send-keys", "h");
    await see("best");
    tmux("send-keys", "h");
    return await see("HELD");
  } finally {
    tmux("kill-server");
  }
}

/** A picture of a captured screen, drawn by a real terminal emulator. */
export async function drawTerminal(browser: Browser, screen: string): Promise<Buffer> {
  const page = await browser.newPage();
  await page.addStyleTag({ path: resolve("@xterm/xterm/css/xterm.css") });
  await page.addScriptTag({ path: resolve("@xterm/xterm") });
  await page.addScriptTag({ path: resolve("@xterm/addon-webgl") });
  await page.evaluate(
    async ([text, size]) => {
      const loaded = window as unknown as {
        Terminal: typeof Terminal;
        WebglAddon: typeof import("@xterm/addon-webgl");
      };
      const terminal = new loaded.Terminal({
        ...size,
        convertEol: true,
        fontFamily: "DejaVu Sans Mono, monospace",
        fontSize: 24,
      });
      terminal.open(document.body);
      // This renderer draws block and line characters edge to edge, as terminals do.
      terminal.loadAddon(new loaded.WebglAddon.WebglAddon());
      await new Promise<void>((written) =>
        terminal.write(`\u001b[?25l${text.replace(/\n$/, "")}`, written),
      );
    },
    [screen, SIZE] as const,
  );
  return page.locator(".xterm-screen").screenshot();
}
