import type { CardBox, LowerBox } from "@rattlecup/engine/yahtzee";
import { diceInWords, listOf } from "../text/words.ts";

/** Whether a box has no pattern, as Chance has none. */
export function takesAnyDice(box: CardBox): boolean {
  return !("face" in box || box.alike || box.run || box.faces);
}

/** What a box asks for and gives, in a few words: "Three alike: add up all five dice". */
export function describeBox(box: CardBox): string {
  if ("face" in box) return `Add up the ${box.name.toLowerCase()}`;
  const { points, plus = 0, orFiveAlike } = box;
  const pattern = `${describePattern(box)}${orFiveAlike ? ", or five alike" : ""}`;
  if (typeof points === "number") return `${pattern}: ${points + plus}`;
  const dice = points === "sum" || takesAnyDice(box) ? "all five dice" : "those dice";
  return `${pattern}: add up ${dice}${plus > 0 ? `, plus ${plus}` : ""}`;
}

/** The dice that fit a box: "Four in a row". */
export function describePattern({ alike, run, faces }: Partial<LowerBox>): string {
  if (run) return capitalized(`${diceInWords(run)} in a row`);
  if (faces) return faces.length > 2 ? faces.toSorted().join("-") : `A ${faces.join(" and a ")}`;
  if (!alike) return "Anything";
  const [first, second, third] = alike.map(diceInWords);
  if (!second) return capitalized(`${first} alike`);
  if (!third) return capitalized(`${first} of one face and ${second} of another`);
  return `${listOf(alike)} of different faces`;
}

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
