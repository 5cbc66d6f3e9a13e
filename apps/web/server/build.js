// Bundles the server with the rooms, whose packages are TypeScript that Node can't run as it is.
import { rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: { server: "server/main.ts" },
  outdir: "dist",
  bundle: true,
  // In one file, both databases' drivers would be imported at the top, used or not.
  splitting: true,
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
