import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { freePort } from "../../../packages/rooms/e2e/postgres.ts";

const WEB = join(import.meta.dirname, "../../../apps/web");

/** The two ways to serve the rooms: the site's own server, and the route handler under Next's. */
export const MOUNTS = {
  server: ["dist/server.js"],
  "route handler": ["node_modules/next/dist/bin/next", "start"],
} as const;

/** One of {@link MOUNTS}. */
export type Mount = keyof typeof MOUNTS;

const START_WITHIN_MS = 60_000;

/** The built site, on loopback, with a data folder of its own. */
export class Site {
  readonly url: string;
  /** Everything that its processes have printed. */
  output = "";
  readonly home: string = mkdtempSync(join(tmpdir(), "rattlecup-site-"));
  readonly #mount: Mount;
  readonly #env: NodeJS.ProcessEnv;
  #process: ChildProcess | undefined;

  private constructor(port: number, env: NodeJS.ProcessEnv, mount: Mount) {
    this.#mount = mount;
    this.url = `http://127.0.0.1:${port}`;
    const own = { PORT: String(port), RATTLECUP_HOME: this.home, DATABASE_URL: "" };
    this.#env = {
      ...process.env,
      NODE_ENV: "production",
      NEXT_TELEMETRY_DISABLED: "1",
      ...own,
      ...env,
    };
  }

  /** Starts a site with these settings. It uses SQLite unless they include `DATABASE_URL`. */
  static async start(env: NodeJS.ProcessEnv = {}, mount: Mount = "server"): Promise<Site> {
    const site = new Site(await freePort(), env, mount);
    await site.resume().catch(async (error: unknown) => {
      await site.remove();
      throw error;
    });
    return site;
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  /** Starts a process on the same port and data, and waits until it answers. */
  async resume(): Promise<void> {
    // A test that has timed out runs on, and must not leave a process behind.
    if (!existsSync(this.home)) throw new Error("This site has been removed.");
    const args = [...MOUNTS[this.#mount], "--hostname", "127.0.0.1"];
    const child = spawn(process.execPath, args, { cwd: WEB, env: this.#env });
    this.#process = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        this.output += text;
      });
    }
    const signal = AbortSignal.timeout(START_WITHIN_MS);
    while (child.exitCode === null && !signal.aborted) {
      const answer = await fetch(`${this.url}/api/health`, { signal }).catch(() => undefined);
      if (await answer?.text()) return;
      await delay(25);
    }
    throw new Error(`The site did not start:\n${this.output}`);
  }

  /** Sends the process a signal, and waits until it has ended. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const child = this.#process;
    if (child?.kill(signal)) await once(child, "exit");
  }

  /** Ends the process and deletes its data folder. */
  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true });
  }
}
