import type { BuncoState, RollScore } from "@rattlecup/engine/bunco";
import { count } from "../../text/words.ts";
import { rollOnTable } from "./dice.ts";

/** What a roll earned: "Bunco! 21 points." */
export function describeRollScore({ kind, points }: RollScore): string {
  if (kind === "miss") return "No points.";
  const cheer = { bunco: "Bunco! ", "mini-bunco": "Mini Bunco! ", targets: "" }[kind];
  return `${cheer}${count(points, "point")}.`;
}

/** The latest roll, in words that also suit a screen reader. One from an earlier round says so. */
export function describeLastRoll(state: BuncoState): string {
  const { lastRoll, players, mustCall } = state;
  if (!lastRoll) return "";
  const when = rollOnTable(state) ? "" : `End of round ${lastRoll.round}: `;
  const rolled = `${when}${players[lastRoll.player]?.name} rolled ${lastRoll.dice.join(", ")}.`;
  return `${rolled} ${mustCall ? "That's a Bunco: call it!" : describeRollScore(lastRoll)}`;
}
