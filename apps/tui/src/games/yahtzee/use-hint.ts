import { askForHint, type Hint, type HintLine } from "@rattlecup/client/coach";
import { canHint, followHint, whyNoHint } from "@rattlecup/client/games/yahtzee";
import type { Match } from "@rattlecup/client/match";
import { type Answer, useAnswer } from "@rattlecup/client/react";
import type { Refusal } from "@rattlecup/engine";
import type { BoxId, VariantGame, YahtzeeState } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import type { Binding } from "../../ui/bindings.ts";
import { useShell } from "../../ui/shell.ts";

interface HintHooks {
  readonly explain: (refusal: Refusal) => void;
  readonly moveCursor: (category: BoxId) => void;
}

/** `h` asks the coach about this roll. A second `h` sets up the best move, without making it. */
export function useHint(
  match: Match<VariantGame>,
  { explain, moveCursor }: HintHooks,
): { readonly key: Binding; readonly answer: Answer<Hint> | undefined } {
  const shell = useShell();
  const view = match.getView();
  const { state } = view.game;
  const [asked, setAsked] = useState<{ state: YahtzeeState<BoxId> }>();
  const question = asked?.state === state ? asked : undefined;
  const answer = useAnswer(question, ({ state }, signal) =>
    askForHint(shell, match, state, signal),
  );
  const best = answer.value?.best;

  const ask = (): void => {
    if (question && !answer.problem) return;
    const refusal = whyNoHint(match);
    if (refusal) explain(refusal);
    else setAsked({ state });
  };
  const follow = (line: HintLine): void => {
    const box = followHint(match, line);
    if (box) moveCursor(box);
  };

  return {
    key: {
      keys: ["h"],
      // A game with no hints lists no such key, but pressing it still says why.
      ...(view.offersHints && {
        label: best ? "use it" : "hint",
        help: "ask the coach; again, to hold those dice or go to that box",
      }),
      isIdle: !canHint(view),
      run: () => (best ? follow(best) : ask()),
    },
    answer: question && answer,
  };
}
