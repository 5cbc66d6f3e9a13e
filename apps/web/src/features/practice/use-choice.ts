import type { Practice, PracticeView } from "@rattlecup/client/practice";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import type { PickBox } from "../../games/yahtzee/card-rows.tsx";
import { turnKeys } from "../../games/yahtzee/turn-keys.ts";
import { useKeys } from "../../play/use-keys.ts";

/** The answer that is being put together. */
export interface Choice {
  /** The box that one more tap would answer with. */
  readonly selected?: BoxId;
  readonly refusal?: string;
  readonly pick: PickBox;
  readonly hold: (position: number) => void;
  readonly roll: () => void;
}

/** Answers a position by the taps and keys of a game. */
export function useChoice(practice: Practice, view: PracticeView): Choice {
  const { options, puzzle, verdict } = view;
  // Any change in the view, such as a die being held, lets go of both.
  const [last, setLast] = useState<Pick<Choice, "selected" | "refusal"> & { view: PracticeView }>();
  const { selected, refusal } =
    last?.view === view ? last : { selected: undefined, refusal: undefined };
  const pick: PickBox = (category, _player, isSelected) =>
    isSelected ? practice.score(category) : setLast({ view, selected: category });
  const roll = (): void => setLast({ view, refusal: practice.roll() });
  const choice = { selected, refusal, pick, hold: practice.toggleHold, roll };
  const keys = turnKeys({ ...choice, player: 0, dice: puzzle?.position.dice ?? [], options });
  useKeys(verdict ? { Enter: () => practice.next() } : { ...keys, " ": roll });
  return choice;
}
