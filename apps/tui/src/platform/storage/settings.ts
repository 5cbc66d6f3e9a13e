import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { Settings } from "@rattlecup/client/settings";
import { RattlecupError } from "@rattlecup/engine";
import { readSmallFile, writeSmallFile } from "./disk.ts";
import { dataFolder } from "./home.ts";

const VERSION = 1;

/** The settings in a data folder, where each has a file of its own. */
export function fileSettings(home: string = dataFolder()): Settings {
  const pathOf = (name: string): string => join(home, "settings", `${name}.json`);
  return new Settings({
    read(name) {
      const path = pathOf(name);
      if (!existsSync(path)) return undefined;
      const { version, value } = JSON.parse(readSmallFile(path)?.trim() ?? "");
      if (version === VERSION && value !== undefined) return value;
      throw new RattlecupError(version > VERSION ? "too-new" : "damaged", `Can't read ${path}.`);
    },
    write: (name, value) =>
      writeSmallFile(pathOf(name), JSON.stringify({ version: VERSION, value })),
    setAside(name) {
      const path = pathOf(name);
      if (existsSync(path)) renameSync(path, pathOf(`${name}.damaged-${Date.now()}`));
    },
  });
}
