// Bundles the command with all that it depends on.
import { rm } from "node:fs/promises";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

const QUICK_WIDTH = "bundle/quick-width.ts";

const common = {
  bundle: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  legalComments: "linked",
  logLevel: "warning",
} satisfies BuildOptions;

const program = {
  ...common,
  // The CommonJS libraries in a bundle need a `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  define: { "process.env.NODE_ENV": '"production"' },
} satisfies BuildOptions;

/** Leaves shell completion in a file of its own, which `main` imports when it is asked to. */
const completionApart: Plugin = {
  name: "completion-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/completion\/index\.ts$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { path: "./completion.js", external: true } : undefined,
    ),
};

await rm("dist", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ["string-width"],
  format: "cjs",
  outfile: "dist/string-width.cjs",
});
await build({ ...common, entryPoints: ["src/rattlecup.ts"], outdir: "dist", bundle: false });
const { metafile } = await build({
  ...program,
  entryPoints: {
    main: "src/main.ts",
    classic: "src/classic.ts",
    "coach-worker": "src/platform/coach/worker.ts",
    "bot-host": "src/platform/bots/host.ts",
    completion: "src/commands/completion/index.ts",
  },
  outdir: "dist",
  // Ink loads this only for React's developer tools, which are no part of the product.
  external: ["*/devtools.js"],
  alias: { "string-width": `./${QUICK_WIDTH}` },
  plugins: [completionApart],
  metafile: true,
});
assertInkMeasuresQuickly(metafile);
// In one file, `solve` would load the Node modules for reading settings whether it needs them or not.
await build({
  ...program,
  entryPoints: ["src/solve.ts"],
  outdir: "dist",
  splitting: true,
  chunkNames: "solve/[name]-[hash]",
});

/** An Ink that measures text some other way would still work, and only start more slowly. */
function assertInkMeasuresQuickly({ inputs }: Metafile): void {
  const isUsed = Object.entries(inputs).some(
    ([file, { imports }]) =>
      file.includes("/ink/") && imports.some(({ path }) => path === QUICK_WIDTH),
  );
  if (!isUsed)
    throw new Error(`Ink no longer imports string-width, so ${QUICK_WIDTH} needs a look.`);
}
