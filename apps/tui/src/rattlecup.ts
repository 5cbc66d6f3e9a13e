#!/usr/bin/env node
await (process.argv[2] === "classic" ? import("./classic/main.js") : import("./main.js"));
