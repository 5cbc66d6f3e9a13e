import type { YahtzeeMove } from "../yahtzee/rules.ts";
import type { Advice } from "./advice.ts";

/** The move that follows a piece of advice. Advice keeps faces, where a move keeps positions. */
export function moveFromAdvice(advice: Advice): YahtzeeMove {
  return "score" in advice
    ? { type: "score", category: advice.score }
    : { type: "roll", keep: [...advice.positions] };
}
