#!/usr/bin/env node
// `classic` and `solve` finish quickly, so each has a small bundle of its own that loads faster.
const [, , command] = process.argv;
if (command === "classic") await import("./classic.js");
else if (command === "solve") await import("./solve.js");
else await import("./main.js");
