import {
  AWARD_TITLES,
  awardWinners,
  describePayout,
  payoutLines,
  payoutNotes,
} from "@rattlecup/client/games/night";
import { type NightGame, nightStandings, prizesOf } from "@rattlecup/engine/night";
import { columns } from "../../platform/terminal/columns.ts";

/** A night's standings as a table, its awards, and who is owed what. */
export function nightLines(game: NightGame): string[] {
  const rows = nightStandings(game).map(({ place, name, wins, losses, buncos, miniBuncos }) =>
    [place, name, wins, losses, buncos, miniBuncos].map(String),
  );
  const awards = prizesOf(game.state).map((prize) => {
    const payout = describePayout(game.state, prize);
    return `${AWARD_TITLES[prize.kind]}: ${awardWinners(game.state, prize)}${payout ? ` (${payout})` : ""}`;
  });
  const headings = ["", "Name", "Wins", "Losses", "Buncos", "Mini Buncos"];
  const owed = payoutLines(game.state).map(({ name, amount }) => `${name} is owed ${amount}.`);
  const money = [...payoutNotes(game.state), ...owed];
  const ending = money.length > 0 ? ["", ...money] : [];
  return [...columns([headings, ...rows], "rlrrrr"), "", ...awards, ...ending];
}
