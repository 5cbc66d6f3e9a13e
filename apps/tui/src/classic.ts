// Runs `rattlecup classic`. It is so short a job that it is bundled apart, in one piece.
import { runProgram } from "./platform/cli/program.ts";

await runProgram({ classic: () => import("./commands/classic/command.ts") });
