import { tenths } from "@rattlecup/client/coach";
import { describeAbsence, descriptorNamed, gameTitle } from "@rattlecup/client/games";
import { describeLeftOut, nameInList } from "@rattlecup/client/stats";
import {
  type GameGroup,
  type GameSummary,
  marksAgainst,
  type PlayerFigures,
} from "@rattlecup/client/storage";
import { count, listOf } from "@rattlecup/client/text";

/** A moment in local time, as 2026-03-14 19:05. */
export function dateOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 16).replace("T", " ") ?? "";
}

/** A day in local time, as 2026-03-14. */
export function dayOf(time: number): string {
  return dateOf(time).slice(0, 10);
}

/** "Yahtzee, round 4: Ann and Bo" */
export function describeUnfinished({
  kind,
  variant,
  round,
  players,
  daily,
  isRoomCopy,
}: GameSummary): string {
  const names = players.toSorted((a, b) => a.player - b.player).map(({ name }) => name);
  const title = daily
    ? `Daily ${daily}`
    : `${gameTitle(kind, variant)}${isRoomCopy ? " by link" : ""}`;
  return `${title}${round ? `, round ${round}` : ""}: ${listOf(names)}`;
}

/** "[hints] Ann 243 (12.5 lost), Pip (easy) 198": what sets a finished game apart, and then its totals. */
export function describeFinished(game: GameSummary, isRepeat = false): string {
  const { kind, players, daily, dice, isGivenUp, round } = game;
  const marks = [
    isGivenUp && dice !== "fair" && `given up${round ? ` in round ${round}` : ""}`,
    daily && `daily ${daily}`,
    isRepeat && "not counted",
    ...marksAgainst(game).map((mark) => mark.toLowerCase()),
    dice === "real" && "real dice",
    dice === "fair" && "online",
  ].filter((mark, index, all) => mark && all.indexOf(mark) === index);
  const totals = players
    .map((player) => {
      const { total, lost, isComputer } = player;
      const review = lost === undefined || isComputer ? undefined : `${tenths(lost)} lost`;
      const note = describeAbsence(player) ?? review;
      return `${nameInList(player)} ${describeTotal(total, kind)}${note ? ` (${note})` : ""}`;
    })
    .join(", ");
  return marks.length > 0 ? `[${marks.join(", ")}] ${totals}` : totals;
}

/** Any game on one line, starting with its kind. */
export function describeGame(game: GameSummary): string {
  return game.isOver
    ? `${gameTitle(game.kind, game.variant)}: ${describeFinished(game)}`
    : describeUnfinished(game);
}

/** A share as "40%". */
export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** "12 games, best 301, average 214.5, won 3 of 8, upper bonus 40%, Yahtzee 25%" */
export function describeFigures(figures: PlayerFigures, { kind, variant }: GameGroup): string {
  const { games, best, average, contests, wins, upperBonus, yahtzee } = figures;
  const parts = [
    count(games, "game"),
    best !== undefined && `best ${describeTotal(best, kind)}`,
    average !== undefined && `average ${tenths(average)}`,
    contests.length > 0 && `won ${wins} of ${contests.length}`,
    upperBonus !== undefined && `upper bonus ${percent(upperBonus)}`,
    yahtzee !== undefined && `${variant ? "five alike" : "Yahtzee"} ${percent(yahtzee)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** "Ann: 12 games, best 301, average 214.5. 2 other games are left out." */
export function describePlayer(figures: PlayerFigures, group: GameGroup): string {
  return `${figures.name}: ${describeFigures(figures, group)}. ${describeLeftOut(figures)}`.trim();
}

/** Points go without saying, but a night is counted in wins. */
function describeTotal(total: number, kind: string): string {
  const unit = descriptorNamed(kind)?.totalUnit ?? "point";
  return unit === "point" ? String(total) : count(total, unit);
}
