import { boxName } from "@rattlecup/client/variants";
import { scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Example, Examples } from "./example.tsx";

const FIVE_FOURS = [4, 4, 4, 4, 4];

/** The most that a joker earns in a box which five alike don't fit, if the card has such a box. */
export function JokerExample({ variant }: { variant: Variant }): ReactNode {
  const scoring = scoringOf(variant);
  const filled = scoring.fiveAlikeBox;
  if (!filled) return null;
  const [joker] = scoring
    .options({ [filled.id]: scoring.score(FIVE_FOURS, filled.id), fours: 12 }, FIVE_FOURS)
    .filter(({ category, points }) => points > scoring.score(FIVE_FOURS, category))
    .sort((a, b) => b.points - a.points);
  if (!joker) return null;
  return (
    <Examples>
      <Example
        title={`A joker in ${boxName(variant, joker.category)}`}
        note={`With ${filled.name} scored and Fours filled: ${joker.points}${joker.bonus > 0 ? ` + ${joker.bonus}` : ""}`}
        dice={FIVE_FOURS}
        points={joker.points + joker.bonus}
      />
    </Examples>
  );
}
