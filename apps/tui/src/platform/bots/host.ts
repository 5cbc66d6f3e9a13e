// The entry of the process in which a bot's module runs. Its answers go to descriptor 3, so that
// nothing the module prints can be taken for one.
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { ANSWERS, CANT_START } from "./conventions.ts";

/** Ends with the error as the last line printed, and where in the module it was thrown. */
function stop(error: unknown, status: number): void {
  const place = error instanceof Error && error.stack?.split(`${url}:`)[1]?.match(/^\d+/);
  process.stderr.write(`\n${String(error)}${place ? ` (line ${place})` : ""}\n`, () =>
    process.exit(status),
  );
}

async function load(): Promise<(state: unknown) => unknown> {
  const { default: bot } = await import(url).catch((error: NodeJS.ErrnoException) => {
    if (error?.code !== "ERR_UNKNOWN_FILE_EXTENSION") throw error;
    throw new Error("Node loads only JavaScript. For another language, use exec:COMMAND.");
  });
  if (typeof bot === "function") return bot;
  throw new Error("The module's default export must be a function from a state to a move.");
}

async function serve(bot: (state: unknown) => unknown): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    writeSync(ANSWERS, `${JSON.stringify(await bot(JSON.parse(line))) ?? "null"}\n`);
  }
  process.exit();
}

const url = pathToFileURL(process.argv.splice(2).join()).href;
process.on("uncaughtException", (error) => stop(error, 1));
load().then(serve, (error) => stop(error, CANT_START));
