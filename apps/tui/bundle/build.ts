// Bundles the command with all that it depends on, split so that each command loads only its part.
import { rm } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";
import { lazyBuiltins, withoutDevtools, yogaWithoutFetch } from "./plugins.ts";

const common: BuildOptions = {
  bundle: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  legalComments: "linked",
  plugins: [withoutDevtools, yogaWithoutFetch, lazyBuiltins],
  logLevel: "warning",
};

await rm("dist", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ["string-width"],
  format: "cjs",
  outfile: "dist/string-width.cjs",
});
await build({ ...common, entryPoints: ["src/rattlecup.ts"], outdir: "dist", bundle: false });
for (const command of ["classic", "solve"]) {
  await build({ ...common, entryPoints: [`src/${command}/main.ts`], outdir: `dist/${command}` });
}
await build({
  ...common,
  entryPoints: { main: "src/main.ts", "coach-worker": "src/coach/worker.ts" },
  outdir: "dist",
  splitting: true,
  // write-file-atomic is CommonJS, and names its drafts after `__filename`.
  define: { "process.env.NODE_ENV": '"production"', __filename: "import.meta.filename" },
  alias: { "string-width": "./bundle/plain-text.ts" },
  inject: ["./bundle/plain-text.ts"],
});
