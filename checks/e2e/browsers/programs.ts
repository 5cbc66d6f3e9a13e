import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** The path of the first of these programs on PATH. Throws, naming Debian's package, if none is. */
export function findProgram(names: readonly string[], debianPackage: string): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`${names[0]} is missing. Install it with: sudo apt-get install ${debianPackage}`);
}

/** Programs that share a temporary home folder, and end together. */
export class Programs {
  readonly home: string = mkdtempSync(join(tmpdir(), "rattlecup-browser-"));
  /** Without the user's desktop, bus, proxy or settings. */
  readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
  };
  readonly #children: ChildProcess[] = [];

  /** Starts a program. One that it starts in turn ends with the screen, if not before. */
  start(program: string, ...args: string[]): ChildProcess {
    const child = spawn(program, args, {
      env: this.env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    child.stdout.resume();
    this.#children.push(child);
    return child;
  }

  /** Starts a screen that nobody sees, for the programs started after it. */
  async startScreen(): Promise<void> {
    const xvfb = findProgram(["Xvfb"], "xvfb");
    const { stdout } = this.start(xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24");
    const [display] = stdout ? await once(stdout, "data") : [];
    this.env.DISPLAY = `:${Number(display)}`;
  }

  /** Ends them all, the newest first, and deletes their folder. */
  async end(): Promise<void> {
    for (const child of this.#children.splice(0).reverse()) {
      if (child.kill()) await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
