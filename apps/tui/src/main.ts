#!/usr/bin/env node
import { fail, quitOnClosedPipe } from "./cli/failure.ts";
import { runProgram } from "./cli/program.ts";

quitOnClosedPipe();
await runProgram(process.argv.slice(2)).catch(fail);
