import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { COMMANDS } from "../commands/index.ts";

const SCREEN_READER = "--screen-reader";

/** Parses the arguments and runs the command that they name. */
export async function runProgram(args: readonly string[]): Promise<void> {
  if (args.every((arg) => arg === SCREEN_READER)) {
    if (args.length > 0) turnOnScreenReader();
    const { launch } = await import("../app/launch.ts");
    return launch(async (services) => (await import("../menu/menu-screen.tsx")).openMenu(services));
  }

  const program = new Command("rattlecup")
    .description("Yahtzee and Bunco in the terminal. With no command, it opens the menu.")
    .version(manifest.version, "-v, --version", "show the version")
    .option(SCREEN_READER, "write sentences that a screen reader can follow, and draw nothing")
    .on("option:screen-reader", turnOnScreenReader)
    .helpOption("-h, --help", "show this help")
    .helpCommand("help [command]", "show a command's help")
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  // Only help, and a suggestion for a misspelt command, need every command's definition.
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === args[0]);
  for (const [name, load] of named.length > 0 ? named : all) {
    const { define } = await load();
    define(program.command(name));
  }
  await program.parseAsync(args, { from: "user" });
}

function turnOnScreenReader(): void {
  process.env.INK_SCREEN_READER = "true";
}
