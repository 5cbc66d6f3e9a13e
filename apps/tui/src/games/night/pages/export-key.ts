import { resolve } from "node:path";
import { csvNameFor, standingsCsv } from "@rattlecup/client/games/night";
import type { NightGame } from "@rattlecup/engine/night";
import { createAtomically, readSmallFile } from "../../../platform/storage/disk.ts";
import { reasonOf } from "../../../platform/storage/files.ts";
import type { Binding } from "../../../ui/bindings.ts";
import type { Night } from "../use-night.ts";

/** The key that writes the standings for a spreadsheet. */
export function exportKey({ game, say, warn }: Night): Binding {
  return {
    keys: ["e"],
    label: "export CSV",
    help: "export the standings as a CSV file, in the folder that you started in",
    run() {
      try {
        say(`Saved as ${resolve(writeCsv(game))}.`);
      } catch (error) {
        warn(`Can't write ${csvNameFor(game)} in this folder: ${reasonOf(error)}.`);
      }
    },
  };
}

/** An earlier export may have been edited since, so a new one takes the next free name. */
function writeCsv(game: NightGame): string {
  const text = standingsCsv(game);
  for (let copy = 1; ; copy++) {
    const path = csvNameFor(game).replace(/\.csv$/, copy === 1 ? ".csv" : `-${copy}.csv`);
    if (createAtomically(path, text) || readSmallFile(path) === text) return path;
  }
}
