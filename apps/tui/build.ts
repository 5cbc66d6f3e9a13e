// Bundles the command with all that it depends on, split so that each command loads only its part.
import { rm } from "node:fs/promises";
import { build, type Plugin } from "esbuild";

/** Ink reaches for React's developer tools when DEV is set. They are no part of the product. */
const withoutDevtools: Plugin = {
  name: "without-devtools",
  setup(bundler) {
    bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: "" }));
  },
};

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: { rattlecup: "src/main.ts", "coach-worker": "src/coach/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  legalComments: "linked",
  // The CommonJS libraries in the bundle expect `__filename`, and `require` for Node's own modules.
  define: { "process.env.NODE_ENV": '"production"', __filename: "import.meta.filename" },
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
  plugins: [withoutDevtools],
  logLevel: "warning",
});
