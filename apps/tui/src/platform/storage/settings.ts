import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { MEMBERSHIP, Settings } from "@rattlecup/client/settings";
import { RattlecupError } from "@rattlecup/engine";
import { readSmallFile, writeSmallFile } from "./disk.ts";
import { dataFolder } from "./home.ts";

const VERSION = 1;
/** The key of a sealed copy is a secret, and can't be made again. */
const FOR_A_KEY = { mode: 0o600, flush: true };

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
    write(name, value) {
      const options = name === MEMBERSHIP.name ? FOR_A_KEY : {};
      writeSmallFile(pathOf(name), JSON.stringify({ version: VERSION, value }), options);
    },
    setAside(name) {
      const path = pathOf(name);
      if (existsSync(path)) renameSync(path, pathOf(`${name}.damaged-${Date.now()}`));
    },
  });
}
