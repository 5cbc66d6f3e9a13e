import type { Commands } from "../platform/cli/program.ts";

/** Every command, in the order that `--help` lists them. */
export const COMMANDS: Commands = {
  yahtzee: () => import("./yahtzee.ts"),
  bunco: () => import("./bunco.ts"),
  night: () => import("./night.ts"),
  daily: () => import("./daily.ts"),
  practice: () => import("./practice.ts"),
  host: () => import("./host.ts"),
  join: () => import("./join.ts"),
  resume: () => import("./resume.ts"),
  history: () => import("./history.ts"),
  stats: () => import("./stats.ts"),
  delete: () => import("./delete.ts"),
  import: () => import("./import.ts"),
  export: () => import("./export.ts"),
  sync: () => import("./sync/command.ts"),
  classic: () => import("./classic/command.ts"),
  advise: () => import("./advise.ts"),
  review: () => import("./review.ts"),
  verify: () => import("./verify.ts"),
  simulate: () => import("./simulate.ts"),
  compare: () => import("./compare.ts"),
  solve: () => import("./solve.ts"),
  completion: () => import("./completion/command.ts"),
};
