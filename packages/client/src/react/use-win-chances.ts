import type { BoxId, CardsInPlay } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import type { Coach } from "../coach/coach.ts";
import { useAnswer } from "./use-answer.ts";

/** Each player's chance of winning as of the latest turn. The last figures stay until the next come. */
export function useWinChances(
  coach: Coach,
  { cards, variant }: CardsInPlay<BoxId>,
  isWanted = true,
): { chances?: readonly number[]; problem?: string } {
  const { value, problem } = useAnswer(isWanted ? cards : undefined, (cards) =>
    coach.winChances(cards, variant),
  );
  const [chances, setChances] = useState(value);
  if (value && value !== chances) setChances(value);
  return { chances: chances?.length === cards.length ? chances : undefined, problem };
}
