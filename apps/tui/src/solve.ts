// Runs `rattlecup solve`, bundled apart so that it loads only the solver.
import { runProgram } from "./platform/cli/program.ts";

await runProgram({ solve: () => import("./commands/solve.ts") });
