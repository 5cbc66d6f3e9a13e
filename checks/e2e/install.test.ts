import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import root from "../../package.json" with { type: "json" };
import { findProgram } from "./deploy/programs.ts";

const ROOT = join(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "rattlecup-install-"));
const repository = join(scratch, "repository");
const gitUrl = `git+${pathToFileURL(repository)}`;

// A user's shell has none of what pnpm and turbo set for the scripts that they run.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|pnpm_|TURBO_|INIT_CWD|NODE_PATH)/i.test(name) || /registry/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
  RATTLECUP_HOME: join(scratch, "home"),
  npm_config_audit: "false",
  npm_config_prefer_offline: "true",
  // The fresh clone builds from nothing, and the install from git reuses that build.
  TURBO_CACHE_DIR: join(scratch, "turbo"),
};

/** What each of the engine's examples prints. The two bots are the same, so they score the same. */
const PRINTED = {
  "pig.ts": /^Roll before you hold.\nBo 105\nAnn 60\n$/,
  "loaded-die.js": /^1 #{13}\n.*\n6 #{71}\nAnn rolls 3 6 6 6 6\n$/s,
  "label-positions.js":
    /^{"position":{"dice":\[2,1,4,6,3\],.*"keep":\[0,1,2,4\]},"expected":251.13}\n({.*}\n){36}$/,
  "label_positions.py":
    /keep \[6, 6, 6\], and expect 265.11\n.*score fullHouse, and expect 268.24\n.*245.62\n$/,
  "greedy-bot.js": /^greedy-bot +150.29 /m,
  "greedy_bot.py": /played by greedy_bot: 100 games\nMean 150.29 /,
};

async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, {
    cwd,
    env,
    maxBuffer: 2 ** 26,
  }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

async function packed(path) {
  const folder = mkdtempSync(join(scratch, "packed-"));
  await run(join(repository, path), "npm", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

async function expectEngineToWork(project) {
  const program = `
    import { startGame } from "@rattlecup/engine";
    import { solve } from "@rattlecup/engine/solver";
    import { score } from "@rattlecup/engine/yahtzee";
    const { state } = startGame("bunco", { players: ["Ann"] });
    console.log(JSON.stringify([score([1, 2, 3, 3, 4], "smallStraight"), state.round, (await solve()).expected.toFixed(2)]));`;
  writeFileSync(join(project, "program.js"), program);
  expect(JSON.parse(await run(project, "node", "program.js"))).toEqual([30, 1, "254.59"]);
  expect(existsSync(join(project, "node_modules/@rattlecup/engine/dist/index.d.ts"))).toBe(true);
}

async function expectCommandToWork(project) {
  const rattlecup = (...args) => run(project, "node_modules/.bin/rattlecup", ...args);
  expect(await rattlecup("--version")).toBe(`${root.version}\n`);
  expect(await rattlecup("classic", "bunco")).toMatch(/Score for all rounds is \d+\n$/);
  expect(JSON.parse(await rattlecup("solve", "--json")).expected).toBeCloseTo(254.588, 2);
}

// The working tree as a repository of its own, so that what is not yet committed is tested too.
beforeAll(async () => {
  const files = await run(
    ROOT,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  await run(repository, "git", "init", "--quiet");
  await run(repository, "git", "add", ".");
  await run(
    repository,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "Test",
  );
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe("a fresh clone", () => {
  let output: string;
  beforeAll(async () => {
    output = await run(repository, "npm", "start", "--silent", "--", "classic", "bunco");
  });

  it("starts with only npm, prints nothing but the game's output, and stays clean", async () => {
    expect(output).toMatch(/^Welcome to the Bunco Game\n.*is \d+\n$/s);
    expect(await run(repository, "git", "status", "--porcelain")).toBe("");
  });

  describe("packed, and installed elsewhere", () => {
    const [engine, game] = [emptyProject("engine-tarball"), emptyProject("game-tarball")];
    const examples = join(engine, "examples");
    beforeAll(async () => {
      await run(engine, "sh", "-c", await run(repository, "npm", "run", "--silent", "engine"));
      cpSync(join(engine, "node_modules/@rattlecup/engine/examples"), examples, {
        recursive: true,
      });
      await run(game, "npm", "install", await packed("apps/tui"));
    });

    it("has an engine that works, and stays clean", async () => {
      await expectEngineToWork(engine);
      expect(await run(repository, "git", "status", "--porcelain")).toBe("");
    });

    it("has a terminal game that works", () => expectCommandToWork(game));

    it("has a check of every example", () => {
      expect(readdirSync(examples).sort()).toEqual([...Object.keys(PRINTED), "README.md"].sort());
    });

    it.each(Object.entries(PRINTED))("runs %s as the README says", async (file, printed) => {
      if (file.endsWith(".py")) findProgram("python3");
      const rows = readFileSync(join(examples, "README.md"), "utf8").split("\n");
      const row = rows.find((line) => line.startsWith(`| [${file}]`));
      // The pinned tsx stands in for the one that npx would fetch.
      const command = /`([^`]*)` \|$/.exec(row)[1].replace(/^npx /, "");
      const path = [game, join(ROOT, "checks")].map((folder) => join(folder, "node_modules/.bin"));
      const script = `PATH="$0:$PATH"; ${command}`;
      expect(await run(examples, "sh", "-c", script, path.join(":"))).toMatch(printed);
    });
  });
});

describe("a git URL", () => {
  it("installs the terminal game with npm", async () => {
    const project = emptyProject("game-git");
    await run(project, "npm", "install", gitUrl);
    await expectCommandToWork(project);
  });

  it("installs the engine with pnpm", async () => {
    const project = emptyProject("engine-git");
    const commit = (await run(repository, "git", "rev-parse", "HEAD")).trim();
    const allowed = `@rattlecup/engine@${gitUrl}#${commit}&path:packages/engine`;
    writeFileSync(join(project, "pnpm-workspace.yaml"), `allowBuilds:\n  "${allowed}": true\n`);
    await run(
      project,
      "npx",
      "--yes",
      root.packageManager,
      "add",
      `${gitUrl}#path:packages/engine`,
    );
    await expectEngineToWork(project);
  });
});
