import type { BuncoState, RollScore } from "@rattlecup/engine/bunco";
import { count } from "../../text/words.ts";

/** What a roll earned: "Bunco! 21 points." */
export function describeRollScore({ kind, points }: RollScore): string {
  if (kind === "miss") return "No points.";
  const cheer = { bunco: "Bunco! ", "mini-bunco": "Mini Bunco! ", targets: "" }[kind];
  return `${cheer}${count(points, "point")}.`;
}

/** The latest roll, in a sentence that also suits a screen reader. */
export function describeLastRoll({ lastRoll, players, mustCall }: BuncoState): string {
  if (!lastRoll) return "";
  const rolled = `${players[lastRoll.player]?.name} rolled ${lastRoll.dice.join(", ")}.`;
  return `${rolled} ${mustCall ? "That's a Bunco: call it!" : describeRollScore(lastRoll)}`;
}
