import type { Hint } from "@rattlecup/client/coach";
import type { Match } from "@rattlecup/client/match";
import { type Answer, useMatchView } from "@rattlecup/client/react";
import type { Refusal } from "@rattlecup/engine";
import { type BoxId, type BoxOption, scoringOf, type VariantGame } from "@rattlecup/engine/yahtzee";
import type { Binding } from "../../ui/bindings.ts";
import { useBoxClick } from "./use-box-click.ts";
import { useBoxCursor } from "./use-box-cursor.ts";
import { useHint } from "./use-hint.ts";

/** What a player has in hand during a turn. */
export interface Turn {
  /** The box under the cursor, if it is their move and the dice are down. */
  readonly option: BoxOption<BoxId> | undefined;
  /** The coach's answer, from the moment that it is asked for. */
  readonly hint: Answer<Hint> | undefined;
  readonly clickBox: (category: BoxId) => void;
  readonly keys: readonly Binding[];
}

/** Rolling, holding, choosing a box, scoring and asking for a hint. */
export function useTurn(
  match: Match<VariantGame>,
  explain: (refusal: Refusal | undefined) => void,
): Turn {
  const { game, held, canAct } = useMatchView(match);
  const { options, rollsLeft, cards, player, variant } = game.state;
  const cursor = useBoxCursor(options, variant);
  const hint = useHint(match, { explain, moveCursor: cursor.moveTo });
  const option = canAct ? cursor.option : undefined;
  const canRoll = canAct && rollsLeft > 0;
  // Before a roll there is no cursor. Trying any open box makes the engine say that one must roll
  // first.
  const [openBox = ""] = scoringOf(variant).nextBoxes(cards[player]?.boxes ?? {});

  const keys: Binding[] = [
    {
      keys: ["space"],
      label: "roll",
      help: "roll the dice that are not held",
      isIdle: !canRoll,
      run: ({ isHeld }) => isHeld || explain(match.play({ type: "roll", keep: held })),
    },
    {
      keys: ["1", "2", "3", "4", "5"],
      cap: "1-5",
      label: "hold",
      help: "hold a die, or let it go",
      isIdle: !canRoll || !option,
      run: ({ name }) => match.toggleHold(Number(name) - 1),
    },
    { ...cursor.key, help: "move between the legal boxes", isIdle: !option },
    {
      keys: ["enter"],
      label: "score",
      help: "score the dice in that box",
      isIdle: !option,
      run: () => explain(match.play({ type: "score", category: option?.category ?? openBox })),
    },
    hint.key,
  ];
  const select = (category: BoxId): void => {
    if (canAct && options.some((one) => one.category === category)) cursor.moveTo(category);
    else if (canAct) {
      // Trying the move on the game, and not the match, gets the reason without playing it.
      const outcome = game.play({ type: "score", category });
      explain(outcome.ok ? undefined : outcome.refusal);
    }
  };
  const clickBox = useBoxClick({ moment: game, cursor: option?.category, select });
  return { option, hint: hint.answer, clickBox, keys };
}
