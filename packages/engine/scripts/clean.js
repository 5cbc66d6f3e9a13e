// tsc leaves the output of a renamed source file in place, and it would then be packed.

import { rmSync } from "node:fs";

rmSync(new URL("../dist", import.meta.url), { recursive: true, force: true });
