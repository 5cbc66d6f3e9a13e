import type { Command } from "commander";
import { launch } from "../app/launch.ts";
import { TERMINAL_GAMES } from "../game/kinds.ts";

/**
 * A command's file. `define` gives the command its description, flags and action. The action
 * imports whatever is heavy, such as Ink or the solver, so that `--help` stays quick.
 */
export interface CommandFile {
  readonly define: (command: Command) => void;
}

const gameCommands = Object.entries(TERMINAL_GAMES).flatMap(([kind, { command: loadFile }]) => {
  if (!loadFile) return [];
  const load = async (): Promise<CommandFile> => {
    const { define } = await loadFile();
    return { define: (command) => define(command, launch) };
  };
  return [[kind, load] as const];
});

/** Every command, in the order that `--help` lists them. */
export const COMMANDS: Readonly<Record<string, () => Promise<CommandFile>>> = {
  ...Object.fromEntries(gameCommands),
  daily: () => import("./daily.ts"),
  practice: () => import("./practice.ts"),
  host: () => import("./host.ts"),
  join: () => import("./join.ts"),
  resume: () => import("./resume.ts"),
  history: () => import("./history.ts"),
  delete: () => import("./delete.ts"),
  import: () => import("./import.ts"),
  export: () => import("./export.ts"),
  classic: () => import("./classic.ts"),
  advise: () => import("./advise.ts"),
  review: () => import("./review.ts"),
  verify: () => import("./verify.ts"),
  simulate: () => import("./simulate.ts"),
  solve: () => import("./solve.ts"),
  completion: () => import("./completion.ts"),
};
