// The npm scripts start here. It is plain JavaScript with no dependencies, because it runs on a
// fresh clone, where there is only Node and npm.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { packageManager, version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", NEXT_TELEMETRY_DISABLED: "1" };
const isWindows = process.platform === "win32";
const [task, ...args] = process.argv.slice(2);

/** Runs a command, and ends this process with the command's status if it fails. */
async function run(command, commandArgs, { quiet = false, ...options } = {}) {
  const stdio = quiet ? ["ignore", "pipe", "pipe"] : "inherit";
  const child = spawn(command, commandArgs, { cwd: root, env, stdio, ...options });
  const output = [];
  child.stdout?.on("data", (chunk) => output.push(chunk));
  child.stderr?.on("data", (chunk) => output.push(chunk));

  // Outliving the child lets it put the terminal back before the shell's prompt returns.
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  // On Windows the console tells the child itself, and `kill` would end it on the spot.
  const forward = (signal) => isWindows || child.kill(signal);
  for (const signal of signals) process.on(signal, forward);
  const status = await new Promise((resolve, reject) => {
    child.on("close", resolve).on("error", reject);
  });
  for (const signal of signals) process.off(signal, forward);

  if (status === 0) return;
  process.stderr.write(Buffer.concat(output));
  process.exit(status ?? 1);
}

function pnpm(pnpmArgs, options) {
  const npxArgs = ["--yes", "--prefer-offline", packageManager, ...pnpmArgs];
  if (!isWindows) return run("npx", npxArgs, options);
  // There npx is a batch file, which only a shell can start, and a shell takes one line (DEP0190).
  const quoted = npxArgs.map((arg) => `"${arg.replaceAll('"', '""')}"`);
  return run(`npx ${quoted.join(" ")}`, [], { shell: true, ...options });
}

function turbo(turboArgs, options) {
  return pnpm(["exec", "turbo", "run", ...turboArgs], options);
}

function install(filters = [], options = {}) {
  return pnpm(["install", "--frozen-lockfile", ...filters], {
    // Without a terminal pnpm asks no questions, such as whether to replace npm's node_modules.
    env: { ...env, CI: "true" },
    ...options,
  });
}

function installFor(app, options) {
  return install(["--filter=rattlecup", `--filter=${app}...`], options);
}

function build(app, options) {
  return turbo(["build", `--filter=${app}`], options);
}

function sayToWait() {
  if (process.stderr.isTTY) console.error("Getting ready. The first time takes a minute or so…");
}

/** Installs and builds one app, keeping standard output free for the app itself. */
async function setUp(app) {
  sayToWait();
  await installFor(app, { quiet: true });
  await build(app, { quiet: true });
}

/** Runs a script from the folder where the user typed the command, so that their paths work. */
function launch(script, scriptArgs) {
  const cwd = process.env.INIT_CWD ?? process.cwd();
  return run(process.execPath, [join(root, script), ...scriptArgs], { cwd });
}

/** A path as one word that can be pasted into a shell. */
function shellWord(path) {
  if (isWindows) return `"${path}"`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

const tasks = {
  async start() {
    await setUp("@rattlecup/tui");
    await launch("apps/tui/dist/rattlecup.js", args);
  },
  async web() {
    await setUp("@rattlecup/web");
    const cwd = join(root, "apps/web");
    await run(process.execPath, ["dist/server.js", ...args], { cwd });
  },
  async engine() {
    const tarball = join(root, `rattlecup-engine-${version}.tgz`);
    const onlyEngine = "--filter=@rattlecup/engine";
    sayToWait();
    await install([onlyEngine], { quiet: true });
    // Packing builds it first.
    await pnpm([onlyEngine, "pack", "--out", tarball], { quiet: true });
    console.error("The engine is packed. To install it, run this in your own project:\n");
    console.log(`npm install ${shellWord(tarball)}`);
  },
  async package() {
    await setUp("@rattlecup/web");
    await launch("apps/web/server/package.js", args);
  },
  // Vercel takes these two steps apart. It can't read pnpm's lockfile, so it can't install by itself.
  "web:install": () => installFor("@rattlecup/web"),
  "web:build": () => build("@rattlecup/web"),
  async test() {
    await install();
    await pnpm(["run", "lint"]);
    await turbo(["build", "typecheck", "test", "--concurrency=2"]);
  },
  async "test:e2e"() {
    await install();
    await turbo(["test:e2e", "--concurrency=2"]);
  },
  async bench() {
    await install([], { quiet: true });
    await turbo(["build"], { quiet: true });
    await pnpm(["--filter=@rattlecup/checks", "run", "bench", ...args]);
  },
  // Builds the command for `npm install git+…`. pnpm's own installs need no build.
  async prepare() {
    if (!process.env.npm_config_user_agent?.startsWith("pnpm")) await setUp("@rattlecup/tui");
  },
};

await tasks[task]();
