// Bundles the server with the rooms, whose packages are TypeScript that Node can't run as it is.
import { build } from "esbuild";

await build({
  entryPoints: { server: "server/main.ts" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: ["next", "@next/env", "libsql", "pg"],
  // The CommonJS libraries in the bundle need a `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  logLevel: "warning",
});
