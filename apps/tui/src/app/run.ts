import { constants } from "node:os";
import { count } from "@rattlecup/client/text";
import { warn } from "../cli/failure.ts";
import type { Display } from "../terminal/display.ts";
import { markHeldSpace } from "../terminal/held-space.ts";
import { readKeys } from "../terminal/keys.ts";
import { Narrator } from "../terminal/narrator.ts";
import { Painter } from "../terminal/painter.ts";
import { IS_SPOKEN } from "../ui/theme.ts";
import { App } from "./app.tsx";
import { createServices, type Opener } from "./services.ts";

const LINGER_MS = 1000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Gives this process's terminal to the game, and takes it back however the game ends. */
export async function runInTerminal(open: Opener): Promise<void> {
  const { stdin, stdout } = process;
  const services = createServices();
  const first = await open(services);

  for (const signal of SIGNALS) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // Under a limit on file sizes the write should fail, with a warning, and not end the game.
  process.on("SIGXFSZ", () => undefined);
  stdin.setRawMode(true);
  const display: Display = IS_SPOKEN ? new Narrator(stdout) : new Painter(stdout);
  const restore = (): void => {
    process.off("exit", restore);
    display.close();
    stdin.setRawMode(false).pause();
    services.store.saveAgain();
    const unsaved = services.store.unsaved();
    if (unsaved.length > 0)
      warn(`${count(unsaved.length, "game")} could not be saved. ${unsaved.at(-1)}`);
  };
  process.on("exit", restore);

  let app: App | undefined;
  try {
    app = new App({ services, first, display, isSpoken: IS_SPOKEN });
    process.on("uncaughtException", app.crash);
    stdin.on("end", app.quit);
    readKeys(stdin, markHeldSpace(app.press));
    await app.ended;
  } finally {
    restore();
    if (app?.partingLine) stdout.write(`${app.partingLine}\n`);
    // Everything is stored by now, and a request that no server answers must not hold the shell.
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}
