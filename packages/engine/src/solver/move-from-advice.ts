import type { Category } from "../yahtzee/categories.ts";
import type { YahtzeeMove } from "../yahtzee/rules.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import type { Advice } from "./advice.ts";

/** The move that follows a piece of advice. Advice keeps faces, where a move keeps positions. */
export function moveFromAdvice<Box extends BoxId = Category>(
  advice: Advice<Box>,
): YahtzeeMove<Box> {
  return "score" in advice
    ? { type: "score", category: advice.score }
    : { type: "roll", keep: [...advice.positions] };
}
