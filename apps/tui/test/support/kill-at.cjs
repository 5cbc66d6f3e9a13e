// Preloaded into a command, this kills it just before a temporary file is named or removed.
const fs = require("node:fs");

let left = Number(process.env.KILL_AT);
for (const name of ["linkSync", "renameSync", "unlinkSync"]) {
  const original = fs[name];
  fs[name] = (...given) => {
    if (fs.existsSync(given[0]) && --left === 0) process.kill(process.pid, "SIGKILL");
    return original(...given);
  };
}
require("node:module").syncBuiltinESMExports();
