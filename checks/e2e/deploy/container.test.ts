import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { restoreGame } from "@rattlecup/engine";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../../packages/rooms/e2e/postgres.ts";
import { accepted, apiOf } from "../../../packages/rooms/test/support/api.ts";
import { DATABASES, useDatabases } from "../rooms/support.ts";
import { ROOT, readFromRoot, scratchFolder } from "./programs.ts";

interface Container {
  readonly url: string;
  readonly child: ChildProcess;
  /** Runs the image's health check, and rejects if it fails. */
  checkHealth(): Promise<unknown>;
}

const run = promisify(execFile);
const databases = useDatabases();
const dockerfile = readFromRoot("Dockerfile");
const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "rattlecup-image-")));
const pack = (target: string): Promise<unknown> =>
  run(process.execPath, [join(ROOT, "apps/web/server/package.js"), target]);

let packed: string[];

beforeAll(async () => {
  await pack(folder);
  packed = contentsOf(folder);
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

function contentsOf(parent: string): string[] {
  return fs.readdirSync(parent, { withFileTypes: true }).flatMap((entry) => {
    const path = join(parent, entry.name);
    return entry.isDirectory() ? contentsOf(path) : [path];
  });
}

/** What the Dockerfile gives `node` in one instruction. */
function nodeArgsOf(instruction: string): string[] {
  const list = new RegExp(`^${instruction} [^[]*(.*)`, "m").exec(dockerfile)?.[1];
  const [program, ...args] = JSON.parse(list ?? "[]");
  expect(program).toBe("node");
  return args;
}

function printed(output: Readable, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    createInterface(output)
      .on("line", (line) => line.includes(text) && resolve())
      .on("close", () => reject(new Error(`The site ended without printing ${text}.`)));
  });
}

/** Starts the folder as the image does, but on loopback. There is no PATH, so it can't install or build. */
async function start(settings: NodeJS.ProcessEnv = {}): Promise<Container> {
  const port = await freePort();
  const fromImage = [...dockerfile.matchAll(/^ENV (\w+)=(.*)/gm)].map(([, ...pair]) => pair);
  const own = {
    PATH: "",
    HOSTNAME: "127.0.0.1",
    PORT: String(port),
    RATTLECUP_HOME: scratchFolder(),
  };
  const options = { cwd: folder, env: { ...Object.fromEntries(fromImage), ...own, ...settings } };
  const args = nodeArgsOf("CMD");
  const child = spawn(process.execPath, args, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
  });
  const url = `http://127.0.0.1:${port}`;
  await printed(child.stdout, url);
  const checkHealth = (): Promise<unknown> =>
    run(process.execPath, nodeArgsOf("HEALTHCHECK"), options);
  return { url, child, checkHealth };
}

test("the folder is small, and no link leads out of it", () => {
  expect(packed.filter((path) => !fs.realpathSync(path).startsWith(folder))).toEqual([]);
  const bytes = packed.reduce((sum, path) => sum + fs.lstatSync(path).size, 0);
  expect(bytes / 2 ** 20).toBeLessThan(80);
});

test("a folder that holds something is not packed into", async () => {
  await expect(pack(folder)).rejects.toThrow("is not empty, so it was left as it is.");
});

test("HOSTNAME is no address to listen on when it holds a machine's name", async () => {
  const helpWith = async (HOSTNAME: string) =>
    (await run(process.execPath, ["server.mjs", "--help"], { cwd: folder, env: { HOSTNAME } }))
      .stdout;
  expect(await helpWith("localhost")).toMatch(/not all\s+\(default:\s+"localhost"/);
  expect(await helpWith("3f2a9c1b7e04")).toMatch(/not all\s+--/);
});

test("it serves the pages and all that they cache, and writes nothing beside itself", async () => {
  const { url } = await start();
  const worker = await (await fetch(`${url}/serwist/sw.js`)).text();
  const cached = [...worker.matchAll(/url"?:\s*"(.*?)"/g)].map(([, path]) => path);
  expect(cached).toEqual(expect.arrayContaining(["/yahtzee", expect.stringMatching(/\.css$/)]));
  for (const path of [...cached, "/online", "/r/KTB4XW", "/opengraph-image", "/favicon.ico"]) {
    const answer = await fetch(url + path);
    await answer.arrayBuffer();
    expect(answer.status, path).toBe(200);
    expect(answer.headers.get("content-security-policy"), path).toContain("default-src 'self'");
    expect(answer.headers.has("x-powered-by"), path).toBe(false);
  }
  for (const path of ["/nowhere", "/icons/7"]) expect((await fetch(url + path)).status).toBe(404);
  expect(contentsOf(folder)).toEqual(packed);
});

test("an expert computer, who needs the solver, takes its turn", async () => {
  const room = await apiOf(await start({ RATTLECUP_COMPUTER_PAUSE_MS: "0" })).lobby(["Ann"]);
  accepted(await room.post(0, "computers", { level: "expert" }));
  accepted(await room.post(0, "start"));
  await room.playOn(2);
  await expect.poll(async () => restoreGame((await room.get()).record).state.round).toBe(2);
});

test.each(DATABASES)("it plays a room on %s, and stops cleanly on SIGTERM", async (kind) => {
  const container = await start(await databases.empty(kind));
  await container.checkHealth();
  const api = apiOf(container);
  expect(accepted(await api.get("health"))).toMatchObject({ database: kind });
  const room = await api.game();
  const heard = await room.listen();
  expect((await room.playOn()).status).toBe("finished");

  const loaded = fs.readFileSync(`/proc/${container.child.pid}/maps`, "utf8");
  expect(loaded.includes("libsql")).toBe(kind === "sqlite");

  container.child.kill("SIGTERM");
  expect(await once(container.child, "exit")).toEqual([0, null]);
  await expect.poll(() => heard.isOver).toBe(true);
  await expect(container.checkHealth()).rejects.toMatchObject({ code: 1 });
});
