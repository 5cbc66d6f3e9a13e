import { resolve } from "node:path";
import envPaths from "env-paths";

/** The folder where games and settings are kept. */
export function dataFolder(): string {
  return resolve(process.env.RATTLECUP_HOME || envPaths("rattlecup", { suffix: "" }).data);
}
