import { count } from "@rattlecup/client/text";
import { BUNCO_POINTS, ROUNDS, scoreRoll } from "@rattlecup/engine/bunco";
import type { HelpPage } from "../../ui/help.tsx";

const buncoPoints = (dice: number[]): string => count(scoreRoll(dice, 1).points, "point");

/** The rules of quick Bunco, for `?`. */
export const BUNCO_HELP: readonly HelpPage[] = [
  {
    title: "Bunco",
    lines: [
      `There are three dice and ${ROUNDS} rounds. The round's number is the target.`,
      "",
      ["Each target", buncoPoints([1, 2, 3])],
      ["Mini Bunco", `Three of another face: ${buncoPoints([2, 2, 2])}`],
      ["Bunco", `Three targets: ${buncoPoints([1, 1, 1])}, once you call it`],
      "",
      `Keep rolling until a roll scores nothing, or you have ${BUNCO_POINTS} or more for the round. Then the dice pass on. The highest total wins.`,
    ],
  },
];
