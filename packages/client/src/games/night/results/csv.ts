import { type NightGame, nightStandings, potOf, prizesOf } from "@rattlecup/engine/night";
import Papa from "papaparse";
import { fileNameFor } from "../../../storage/files.ts";
import { AWARD_TITLES } from "../words.ts";

const FIELDS = ["Place", "Name", "Wins", "Losses", "Buncos", "Mini Buncos", "Awards"];

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TAKEN_AS_TEXT =
  /^[-=+@＝＋－＠\d]|^[($€£.]+\d|^(?:true|false)$|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ]?\d/i;

/** The standings as CSV. The byte order mark tells Excel that the names are in UTF-8. */
export function standingsCsv(game: NightGame): string {
  const [awards, hasPot] = [prizesOf(game.state), potOf(game.state) > 0];
  const data = nightStandings(game).map(
    ({ player, place, name, wins, losses, buncos, miniBuncos }) => {
      const won = awards.filter(({ winners }) => winners.some((one) => one.player === player));
      const titles = won.map(({ kind }) => AWARD_TITLES[kind]).join(", ");
      const amounts = won.flatMap(({ winners }) => winners.filter((one) => one.player === player));
      const prize = amounts.reduce((sum, { amount }) => sum + amount, 0) / 100;
      return [place, name, wins, losses, buncos, miniBuncos, titles, ...(hasPot ? [prize] : [])];
    },
  );
  const options = {
    escapeFormulae: NOT_TAKEN_AS_TEXT,
    quotes: (cell: unknown) => typeof cell === "string",
  };
  return `\ufeff${Papa.unparse({ fields: hasPot ? [...FIELDS, "Prize"] : FIELDS, data }, options)}\r\n`;
}

/** A name for that file, such as `rattlecup-night-2026-03-14-5f2d.csv`. */
export function csvNameFor(game: NightGame): string {
  return fileNameFor(game).replace(/json$/, "csv");
}
