import type { Command } from "commander";

/**
 * A command's file. `define` gives the command its description, flags and action. The action
 * imports whatever is heavy, such as Ink or the solver, so that `--help` stays quick.
 */
export interface CommandFile {
  readonly define: (command: Command) => void;
}

/** Every command, in the order that `--help` lists them. */
export const COMMANDS: Readonly<Record<string, () => Promise<CommandFile>>> = {
  yahtzee: () => import("./yahtzee.ts"),
  bunco: () => import("./bunco.ts"),
  night: () => import("./night.ts"),
  daily: () => import("./daily.ts"),
  host: () => import("./host.ts"),
  join: () => import("./join.ts"),
  resume: () => import("./resume.ts"),
  history: () => import("./history.ts"),
  import: () => import("./import.ts"),
  export: () => import("./export.ts"),
  classic: () => import("./classic.ts"),
  advise: () => import("./advise.ts"),
  review: () => import("./review.ts"),
  verify: () => import("./verify.ts"),
  simulate: () => import("./simulate.ts"),
  solve: () => import("./solve.ts"),
};
