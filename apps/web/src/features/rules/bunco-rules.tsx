import { BUNCO_POINTS, scoreRoll } from "@rattlecup/engine/bunco";
import type { ReactNode } from "react";
import { ButtonLink } from "../../ui/button.tsx";
import { Paper } from "../../ui/paper.tsx";
import { Example, Examples } from "./example.tsx";

const ROUND = 4;
const ROLLS = [
  { title: "Bunco", note: "Three of the target", dice: [4, 4, 4] },
  { title: "Mini Bunco", note: "Three of any other face", dice: [2, 2, 2] },
  { title: "Targets", note: "A point for each", dice: [4, 1, 4] },
  { title: "A miss", note: "Your turn is over", dice: [6, 3, 5] },
];

/** The rules of quick Bunco and of a Bunco night. The engine scores every example. */
export function BuncoRules(): ReactNode {
  return (
    <Paper id="bunco">
      <h2>Bunco</h2>
      <p>
        Three dice, six rounds and no decisions. The round's number is the target: ones in round 1,
        twos in round 2, and so on. Here are some rolls in round {ROUND}:
      </p>
      <Examples>
        {ROLLS.map((roll) => (
          <Example key={roll.title} {...roll} points={scoreRoll(roll.dice, ROUND).points} />
        ))}
      </Examples>
      <h3>Quick Bunco</h3>
      <p>
        Everyone has one turn in each round. Keep rolling until a roll scores nothing, or you have{" "}
        {BUNCO_POINTS} or more for the round. A Bunco counts once you call it, so press “Bunco!”;
        there is no hurry. The highest total after six rounds wins, and equal totals share the win.
      </p>
      <h3>Bunco night</h3>
      <p>
        At a party you sit four to a table, opposite your partner, and your points go to the team.
        Roll until you miss, then pass the dice to the left. The bell rings when a team at the head
        table reaches {BUNCO_POINTS}, and the other tables finish the turn in hand. The higher team
        at each table wins, with a roll-off to break a tie. Then teams change tables and everyone
        gets a new partner.
      </p>
      <p>
        Six rounds make a set, and a night has up to four. The awards go to the most Buncos, wins,
        mini Buncos and losses, and to whoever rolled the last Bunco.{" "}
        <a href="/night">Bunco night</a> does the seating and the sums.
      </p>
      <ButtonLink variant="primary" href="/bunco">
        Play Bunco
      </ButtonLink>
    </Paper>
  );
}
