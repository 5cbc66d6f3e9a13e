import { createRequire } from "node:module";

/**
 * A module of the built solver, loaded by Node itself. Vitest's own loader puts every import behind
 * a getter, which makes the hot loops many times slower.
 */
export const built = (name) => createRequire(import.meta.url)(`../../dist/solver/${name}.js`);
