import { describeAbsence } from "@rattlecup/client/games";
import { type GameSummary, groupTitle, marksAgainst } from "@rattlecup/client/storage";

const THIS_YEAR = new Intl.DateTimeFormat("en", { month: "short", day: "numeric" });
const OTHER_YEARS = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** What a stored game is called in a list. */
export function titleOf(game: GameSummary): string {
  return game.daily ? "Daily game" : groupTitle(game);
}

/** What was special about a game, such as hints or real dice. */
export function marksOf(game: GameSummary): string[] {
  const { isGivenUp, dice, isRoomCopy, players } = game;
  const marks = [
    isGivenUp && dice !== "fair" && "Given up",
    ...marksAgainst(game),
    dice === "real" && "Real dice",
    (dice === "fair" || isRoomCopy) && "Online",
    ...players.map(
      (player) => describeAbsence(player) && `${player.name}: ${describeAbsence(player)}`,
    ),
  ];
  return [...new Set(marks)].filter((mark) => typeof mark === "string");
}

/** A daily game's own date, or the day on which another began in the player's time zone. */
export function dayOf({ daily, startedAt }: Pick<GameSummary, "daily" | "startedAt">): string {
  // A date with a time and no zone is read as the player's own.
  const day = new Date(daily ? `${daily}T12:00` : startedAt);
  if (Number.isNaN(day.getTime())) return "";
  return (day.getFullYear() === new Date().getFullYear() ? THIS_YEAR : OTHER_YEARS).format(day);
}
