import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { fail, quitOnClosedPipe } from "./failure.ts";
import { commandNamed, refuseHelpAsError, withCommaHint } from "./usage.ts";

/**
 * A command's file. `define` gives the command its description, flags and action. The action
 * imports whatever is heavy, such as Ink or the solver, so that `--help` stays quick.
 */
interface CommandModule {
  readonly define: (command: Command) => void;
}

/** How to load each command, by its name. */
export type Commands = Readonly<Record<string, () => Promise<CommandModule>>>;

/** The flags that go with any command or with none. Each sets what the full-screen game reads. */
const GLOBAL_FLAGS = [
  {
    flag: "--screen-reader",
    description: "write sentences that a screen reader can follow, and draw nothing",
    env: { INK_SCREEN_READER: "true" },
  },
  {
    flag: "--no-mouse",
    description: "leave the mouse to the terminal, for selecting text",
    env: { RATTLECUP_MOUSE: "off" },
  },
] as const;

/** Runs the command that this process's arguments name, or with none the menu. It never rejects. */
export async function runProgram(
  commands: Commands,
  openMenu?: () => Promise<void>,
): Promise<void> {
  quitOnClosedPipe();
  const args = process.argv.slice(2);
  // `pnpm start -- ARGS` passes the dashes on, where npm drops them.
  if (args[0] === "--") args.shift();
  try {
    if (openMenu && args.every(isGlobalFlag)) {
      for (const { flag, env } of GLOBAL_FLAGS) {
        if (args.includes(flag)) Object.assign(process.env, env);
      }
      await openMenu();
    } else await runCommand(commands, args);
  } catch (error) {
    fail(error);
  }
}

/** The program with its commands defined: only the one that these arguments name, if they do. */
export async function defineProgram(
  commands: Commands,
  args: readonly string[] = [],
): Promise<Command> {
  const program = new Command("rattlecup")
    .description("Yahtzee and Bunco in the terminal. With no command, it opens the menu.")
    .version(manifest.version, "-v, --version", "show the version")
    .helpOption("-h, --help", "show this help")
    .helpCommand("help [command]", "show a command's help")
    .configureOutput({ outputError: () => undefined })
    .addHelpText("beforeAll", refuseHelpAsError)
    .exitOverride((error) => {
      throw withCommaHint(error, args);
    });
  for (const { flag, description, env } of GLOBAL_FLAGS) {
    program.option(flag, description);
    program.on(`option:${flag.slice(2)}`, () => Object.assign(process.env, env));
  }

  // Only help, completion and a suggestion for a misspelt command need every definition.
  const all = Object.entries(commands);
  const wanted = args.find((arg) => !isGlobalFlag(arg));
  const named = all.filter(([name]) => name === wanted);
  for (const [name, load] of named.length > 0 ? named : all) {
    const { define } = await load();
    define(program.command(name));
  }
  return program;
}

async function runCommand(commands: Commands, args: readonly string[]): Promise<void> {
  const program = await defineProgram(commands, args);
  const [first, ...words] = args.filter((arg) => !arg.startsWith("-"));
  if (first === "help") commandNamed(program, words).outputHelp();
  else await program.parseAsync(args, { from: "user" });
}

function isGlobalFlag(arg: string): boolean {
  return GLOBAL_FLAGS.some(({ flag }) => flag === arg);
}
