#!/usr/bin/env node
// The two commands that are over in a moment have bundles of their own, with nothing to spare.
const [, , command] = process.argv;
if (command === "classic") await import("./classic/main.js");
else if (command === "solve") await import("./solve/main.js");
else await import("./main.js");
