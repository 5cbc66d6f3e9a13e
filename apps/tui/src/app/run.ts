import { constants } from "node:os";
import { THEME } from "@rattlecup/client/settings";
import { count } from "@rattlecup/client/text";
import { exitSoon } from "../platform/cli/exit.ts";
import { warn } from "../platform/cli/failure.ts";
import { createServices, type Opener } from "../platform/services.ts";
import { dataFolder } from "../platform/storage/home.ts";
import { sweepHome } from "../platform/storage/leftovers.ts";
import type { Display } from "../platform/terminal/display.ts";
import { STATUS_QUERY } from "../platform/terminal/escape.ts";
import { FullScreenDisplay } from "../platform/terminal/full-screen-display.ts";
import { markHeldSpace } from "../platform/terminal/held-space.ts";
import { readKeys } from "../platform/terminal/keys.ts";
import { ScreenReaderDisplay } from "../platform/terminal/screen-reader-display.ts";
import { allowSuspending } from "../platform/terminal/suspension.ts";
import { applyTheme, IS_SCREEN_READER } from "../platform/terminal/theme.ts";
import { App } from "./app.tsx";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Gives this process's terminal to the game, and takes it back however the game ends. */
export async function runInTerminal(open: Opener): Promise<void> {
  const { stdin, stdout } = process;
  const services = createServices();
  const first = await open(services);

  for (const signal of SIGNALS) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // If a limit on file sizes is reached, the write should fail with a warning. The signal would end
  // the game.
  process.on("SIGXFSZ", () => undefined);
  applyTheme(services.settings.get(THEME));
  const hasMouse = process.env.RATTLECUP_MOUSE !== "off";
  const display: Display = IS_SCREEN_READER
    ? new ScreenReaderDisplay(stdout)
    : new FullScreenDisplay(stdout, hasMouse);
  let isOver = false;
  const enter = (): void => {
    if (isOver) return;
    // Node skips a mode that it believes is set already.
    stdin.setRawMode(false).setRawMode(true);
    display.open();
    // The window may have changed while the game was stopped, and only the shell was told.
    process.emit("SIGWINCH");
  };
  const leave = (): void => {
    display.close();
    stdin.setRawMode(false);
  };
  enter();
  const suspend = allowSuspending({ enter, leave });
  const restore = (): void => {
    isOver = true;
    process.off("exit", restore);
    services.store.saveAgain();
    leave();
    stdin.pause();
    const unsaved = services.store.unsaved();
    if (unsaved.length > 0)
      warn(`${count(unsaved.length, "game")} could not be saved. ${unsaved.at(-1)}`);
  };
  process.on("exit", restore);

  let app: App | undefined;
  try {
    app = new App({ services, first, display, isScreenReader: IS_SCREEN_READER, suspend });
    stdout.on("resize", app.resize);
    process.on("uncaughtException", app.crash);
    // Leaving raw mode fails on a closed terminal. Without a listener, that error would be thrown.
    stdin.on("end", app.quit).on("error", app.quit);
    readKeys(stdin, markHeldSpace(app.press), () => {
      if (process.env.TERM !== "dumb") stdout.write(STATUS_QUERY);
    });
    services.sync.start();
    await app.ended;
  } finally {
    restore();
    if (app?.exitMessage) stdout.write(`${app.exitMessage}\n`);
    sweepHome(dataFolder());
    await services.sync.finish();
    services.sync.tell();
    exitSoon();
  }
}
