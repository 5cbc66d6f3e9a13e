// Copies the built site into a folder that runs with only Node, leaving out all that it never loads.
// Next's own `output: "standalone"` would do this, but not for a custom server.
import * as fs from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { nodeFileTrace } from "@vercel/nft";
import { build } from "esbuild";

const SITE = join(import.meta.dirname, "..");
const ROOT = join(SITE, "../..");
const NEXT_OUTPUT = join(SITE, ".next");
const COMPILED = fs.realpathSync(join(SITE, "node_modules/next/dist/compiled"));

/** What Next writes only for its next build, or for `next dev`. */
const BUILD_ONLY = /^(cache|dev|diagnostics|trace|trace-build|turbopack|types)([/\\]|$)|\.map$/;
/** What Next's server can reach, but loads only to build, to develop or to resize pictures. */
const NEVER_LOADED = [
  /node_modules[/\\](@next[/\\](swc|safe-image)|@img[/\\]|sharp([/\\]|$))/,
  /next[/\\]dist[/\\](next-devtools|server[/\\]dev[/\\](hot-reloader-(?!types)|next-dev-server))/,
  /setup-dev-bundler|\.(map|d\.ts|dev\.js|development\.js)$/,
];

const target = resolve(process.argv[2] ?? join(ROOT, "dist/site"));
if (process.argv[2] === undefined) fs.rmSync(target, { recursive: true, force: true });
if (fs.existsSync(target) && fs.readdirSync(target).length > 0) {
  console.error(`${target} is not empty, so it was left as it is.`);
  process.exit(1);
}

const built = filesIn(NEXT_OUTPUT).filter((file) => !BUILD_ONLY.test(relative(NEXT_OUTPUT, file)));
const traces = built.filter((file) => file.endsWith(".nft.json"));
const needed = new Set([
  ...built.filter((file) => !traces.includes(file)),
  ...traces.flatMap(listedIn).filter(isLoaded),
  ...(await reachedFrom(join(SITE, "dist/server.js"))),
  // Next looks these up as it starts, in a way that no trace can follow.
  ...filesIn(join(COMPILED, "webpack")),
  join(COMPILED, "@babel/runtime/package.json"),
  join(ROOT, "LICENSE"),
]);
for (const file of needed) copy(file);

// To read a configuration in TypeScript, Next would need its compiler, which is 100 MB.
await build({
  entryPoints: [join(SITE, "next.config.ts")],
  outfile: join(target, "apps/web/next.config.mjs"),
  format: "esm",
});
fs.writeFileSync(join(target, "server.mjs"), 'import "./apps/web/dist/server.js";\n');

const bytes = filesIn(target).reduce((sum, file) => sum + fs.lstatSync(file).size, 0);
console.log(`The site is in ${target} (${Math.round(bytes / 2 ** 20)} MB).`);
console.log("Start it there with: node server.mjs");

function filesIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

function isLoaded(file) {
  return !NEVER_LOADED.some((pattern) => pattern.test(file));
}

/** The files that Next found one of its routes to need. */
function listedIn(trace) {
  const { files } = JSON.parse(fs.readFileSync(trace, "utf8"));
  return files.map((file) => join(dirname(trace), file));
}

async function reachedFrom(entry) {
  const ignore = (file) => file.startsWith("..") || !isLoaded(file);
  const { fileList } = await nodeFileTrace([entry], { base: ROOT, processCwd: SITE, ignore });
  return [...fileList].map((file) => join(ROOT, file));
}

/** Keeps the checkout's layout, which pnpm's relative links depend on. */
function copy(file) {
  const copied = join(target, relative(ROOT, file));
  fs.mkdirSync(dirname(copied), { recursive: true });
  if (fs.lstatSync(file).isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(file), copied);
  else fs.copyFileSync(file, copied);
}
