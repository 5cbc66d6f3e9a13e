import { HOUSE_RULE_WORDS, ROTATION_WORDS } from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import { BUNCO_POINTS, ROUNDS, scoreRoll } from "@rattlecup/engine/bunco";
import type { NightState } from "@rattlecup/engine/night";
import type { HelpLine, HelpPage } from "../../ui/help.tsx";
import { SIGNS } from "./labels.ts";

type Rules = Pick<NightState, "sets" | "rotation" | "houseRules" | "realDice">;

const pointsFor = (dice: number[]): string => count(scoreRoll(dice, 1).points, "point");

const NIGHT: HelpPage = {
  title: "Bunco night",
  lines: [
    "Partners sit opposite at tables of four, and table 1 is the head table. The first name at a table starts. Roll for your team until a roll scores nothing, then pass left. A ghost's partner rolls for it and gets its marks.",
    "",
    `The bell rings when a team at the head table has ${BUNCO_POINTS}. The other tables finish the turn in progress. The higher team wins its table, and a tie goes to a roll-off: one turn each, until it is broken.`,
    "",
    "Then teams move on, and everyone gets a new partner. The travelling die goes with the latest Bunco. At the end there are awards for Buncos, wins, mini Buncos, losses and the die.",
  ],
};

const HOSTING: HelpPage = {
  title: "Hosting",
  lines: [
    "For each table, mark its Buncos and then say who won. The next table comes up by itself. Scores are optional.",
    "",
    [SIGNS.buncos, "A Bunco: b, then the number beside the name"],
    [SIGNS.miniBuncos, "A mini Bunco: m, then the number"],
    [SIGNS.die, "The travelling die: d passes it among a round's Buncos"],
    "",
    "To correct a result, go to its round with ← and its table with ↑ or ↓, and use the same keys. The standings follow, and nobody's seat changes.",
    "",
    "The People page is for those who come late or leave, and for ending the night early. On the Awards page, $ sets a pot and x notes who didn't come.",
  ],
};

/** The pages that `?` shows in a night with these rules. */
export function helpFor({ sets, rotation, houseRules, realDice }: Rules): HelpPage[] {
  const chosen = [ROTATION_WORDS[rotation], ...houseRules.map((rule) => HOUSE_RULE_WORDS[rule])];
  const tonight: HelpPage = {
    title: "Tonight's rules",
    lines: [
      `${count(sets, "set")} of ${ROUNDS} rounds. The round's number is the target.`,
      "",
      ["Each target", pointsFor([1, 2, 3])],
      ["Mini Bunco", `Three of another face: ${pointsFor([2, 2, 2])}`],
      ["Bunco", `Three targets: ${pointsFor([1, 1, 1])}`],
      "",
      ...chosen.map(({ title, detail }): HelpLine => [title, detail]),
    ],
  };
  return [...(realDice ? [HOSTING] : []), NIGHT, tonight];
}
