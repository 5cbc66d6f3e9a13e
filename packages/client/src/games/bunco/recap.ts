import type { BuncoState } from "@rattlecup/engine/bunco";
import { startingWith } from "../../match/new-game.ts";
import { count } from "../../text/words.ts";
import { turnOf } from "../words.ts";

/** What the others' whole turns scored since the last turn of the player to move, if they had any. */
export function describeTurnsSince({ players, sheets, player }: BuncoState): string {
  const turns = startingWith([...sheets.entries()], player)
    .slice(1)
    .flatMap(([other, { rounds }]) =>
      rounds.slice(-1).map((points) => ({ name: players[other]?.name ?? "", points })),
    );
  const [first] = turns;
  if (!first) return "";
  if (turns.length === 1) return `${turnOf(first.name)} scored ${count(first.points, "point")}.`;
  return `Latest turns: ${turns.map(({ name, points }) => `${name} ${points}`).join(", ")}.`;
}
