import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { COMMANDS } from "../commands/index.ts";
import { fail, quitOnClosedPipe } from "./failure.ts";
import { commandNamed, refuseHelpAsError, withCommaHint } from "./usage.ts";

const SCREEN_READER = "--screen-reader";

/** Runs the command that this process's arguments name, or with none the menu. It never rejects. */
export async function runProgram(
  commands: typeof COMMANDS,
  openMenu?: () => Promise<void>,
): Promise<void> {
  quitOnClosedPipe();
  const args = process.argv.slice(2);
  // `pnpm start -- ARGS` passes the dashes on, where npm drops them.
  if (args[0] === "--") args.shift();
  try {
    if (openMenu && args.every((arg) => arg === SCREEN_READER)) {
      if (args.length > 0) turnOnScreenReader();
      await openMenu();
    } else await runCommand(commands, args);
  } catch (error) {
    fail(error);
  }
}

async function runCommand(commands: typeof COMMANDS, args: readonly string[]): Promise<void> {
  const program = new Command("rattlecup")
    .description("Yahtzee and Bunco in the terminal. With no command, it opens the menu.")
    .version(manifest.version, "-v, --version", "show the version")
    .option(SCREEN_READER, "write sentences that a screen reader can follow, and draw nothing")
    .on("option:screen-reader", turnOnScreenReader)
    .helpOption("-h, --help", "show this help")
    .helpCommand("help [command]", "show a command's help")
    .configureOutput({ outputError: () => undefined })
    .addHelpText("beforeAll", refuseHelpAsError)
    .exitOverride((error) => {
      throw withCommaHint(error, args);
    });

  // Only help, and a suggestion for a misspelt command, need every command's definition.
  const all = Object.entries(commands);
  const named = all.filter(([name]) => name === args[0]);
  for (const [name, load] of named.length > 0 ? named : all) {
    const { define } = await load();
    define(program.command(name));
  }
  const [first, ...words] = args.filter((arg) => !arg.startsWith("-"));
  if (first === "help") commandNamed(program, words).outputHelp();
  else await program.parseAsync(args, { from: "user" });
}

function turnOnScreenReader(): void {
  process.env.INK_SCREEN_READER = "true";
}
