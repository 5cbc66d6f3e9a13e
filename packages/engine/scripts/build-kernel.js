// Compiles assembly/ and writes the WebAssembly into a module, so that no bundler or host has to
// find a second file.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert"];
const UNCHECKED = ["--uncheckedBehavior", "always", "--use", "abort="];

let binary;
const { error, stderr } = await asc.main(
  ["index.ts", "--baseDir", inPackage("assembly"), "-o", "kernel.wasm", ...FLAGS, ...UNCHECKED],
  {
    writeFile(_name, contents) {
      binary = contents;
    },
  },
);
if (error) {
  console.error(stderr.toString());
  process.exit(1);
}

writeFileSync(
  inPackage("src/solver/kernel.generated.ts"),
  `/** assembly/, compiled by scripts/build-kernel.js. */
export const KERNEL_BYTES: Uint8Array = new Uint8Array([${binary.join(",")}]);
`,
);
