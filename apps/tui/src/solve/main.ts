// `rattlecup solve` is timed as a whole process, so it has a bundle of its own with nothing to spare.
import { runProgram } from "../cli/program.ts";

await runProgram({ solve: () => import("../commands/solve.ts") });
