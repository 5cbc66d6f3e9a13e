import {
  type NightGame,
  nightStandings,
  payoutOf,
  pointsOf,
  prizesOf,
} from "@rattlecup/engine/night";
import { fileNameFor } from "../../../storage/files.ts";
import { csvOf } from "../../../text/csv.ts";
import { AWARD_TITLES } from "../words.ts";

const FIELDS = ["Place", "Name", "Wins", "Losses", "Buncos", "Mini Buncos", "Awards"];

/** The standings as CSV, with the prizes if there is a pot and the points if they were kept. */
export function standingsCsv(game: NightGame): string {
  const { state } = game;
  const [awards, { pot, owed }, points] = [prizesOf(state), payoutOf(state), pointsOf(state)];
  const hasPoints = points.some(Boolean);
  const fields = [...FIELDS, ...(pot > 0 ? ["Prize"] : []), ...(hasPoints ? ["Points"] : [])];
  const data = nightStandings(game).map(
    ({ player, place, name, wins, losses, buncos, miniBuncos }) => {
      const won = awards.filter(({ winners }) => winners.some((one) => one.player === player));
      const titles = won.map(({ kind }) => AWARD_TITLES[kind]).join(", ");
      const prize = (owed.find((one) => one.player === player)?.amount ?? 0) / 100;
      const more = [...(pot > 0 ? [prize] : []), ...(hasPoints ? [points[player]] : [])];
      return [place, name, wins, losses, buncos, miniBuncos, titles, ...more];
    },
  );
  return csvOf(fields, data);
}

/** A name for that file, such as `rattlecup-night-2026-03-14-5f2d.csv`. */
export function csvNameFor(game: NightGame): string {
  return fileNameFor(game).replace(/json$/, "csv");
}
