import { csvNameFor, standingsCsv } from "@rattlecup/client/games/night";
import type { NightGame } from "@rattlecup/engine/night";
import { downloadText } from "../../platform/storage/download.ts";

/** Saves the standings for a spreadsheet. It brings in the library for CSV, so it loads on request. */
export function downloadStandings(game: NightGame): void {
  downloadText(csvNameFor(game), standingsCsv(game), "text/csv");
}
