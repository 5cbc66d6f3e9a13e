import { AWARD_TITLES, awardWinners } from "@rattlecup/client/games/night";
import { awardsOf, type NightGame, nightStandings } from "@rattlecup/engine/night";
import { columns } from "./columns.ts";

/** A night's standings as a table, and its awards. */
export function nightLines(game: NightGame): string[] {
  const rows = nightStandings(game).map(({ place, name, wins, losses, buncos, miniBuncos }) =>
    [place, name, wins, losses, buncos, miniBuncos].map(String),
  );
  const awards = awardsOf(game.state).map(
    (award) => `${AWARD_TITLES[award.kind]}: ${awardWinners(game.state, award)}`,
  );
  const headings = ["", "Name", "Wins", "Losses", "Buncos", "Mini Buncos"];
  return [...columns([headings, ...rows], "rlrrrr"), "", ...awards];
}
