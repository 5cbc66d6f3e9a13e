import { descriptorNamed } from "../games/kinds.ts";
import { PLAY_ON } from "../match/play-on.ts";
import { type GameSummary, isOutdated, type PlayerSummary } from "./summary.ts";

/** What keeps a whole game out of the figures, in the words that mark it in History. */
export function marksAgainst(summary: GameSummary): string[] {
  const { hinted, isPlayedOn } = summary;
  const marks = [isPlayedOn ? PLAY_ON.mark : unfairDice(summary), hinted && "Hints"];
  return marks.filter((mark) => typeof mark === "string");
}

/**
 * Whether a player's total can be compared with the others in its group. The game was played from
 * start to end with fair dice and no hints, and the player made every move.
 */
export function isComparable(summary: GameSummary, player: PlayerSummary): boolean {
  const isWhole = summary.isOver && !summary.isGivenUp;
  return isWhole && !player.computerTurns && !player.hasResigned && isFairContest(summary);
}

/** Whether winning or losing a game says anything, even if it ended by resignation. */
export function isFairContest(summary: GameSummary): boolean {
  return !isOutdated(summary) && marksAgainst(summary).length === 0;
}

function unfairDice({ kind, dice, daily }: GameSummary): string | undefined {
  if (dice === "secure" || dice === "fair") return undefined;
  if (dice === "seeded") return daily ? undefined : "Chosen seed";
  if (dice === "real") return descriptorNamed(kind)?.isForRealDice ? undefined : "Real dice";
  return "Set dice";
}
