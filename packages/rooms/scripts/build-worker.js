// Bundles the solver's thread into a string in a module, so that no bundler or host has to find a
// second file.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["src/solver/worker.ts"],
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20.19",
  write: false,
});

writeFileSync(
  "src/solver/worker.generated.ts",
  `/** worker.ts, bundled by scripts/build-worker.js. */
export const WORKER_SOURCE: string = ${JSON.stringify(outputFiles[0].text)};
`,
);
