import type { BoxId, BoxOption } from "@rattlecup/engine/yahtzee";
import { boxId } from "./box.tsx";
import type { PickBox } from "./card-rows.tsx";

interface TurnInHand {
  readonly player: number;
  readonly dice: readonly number[];
  readonly options: readonly BoxOption<BoxId>[];
  readonly selected: BoxId | undefined;
  readonly hold: (position: number) => void;
  readonly pick: PickBox;
}

/** Digits hold dice, the arrows select a legal box and focus it, and Enter fills it. */
export function turnKeys(turn: TurnInHand): Record<string, () => void> {
  const { player, dice, options, selected, hold, pick } = turn;
  const move = (step: 1 | -1): void => {
    const at = options.findIndex(({ category }) => category === selected);
    const next = options.at((at < 0 && step < 0 ? -1 : at + step) % options.length);
    if (!next) return;
    document.getElementById(boxId(next.category))?.focus();
    pick(next.category, player, false);
  };
  return {
    ...Object.fromEntries(dice.map((_, position) => [position + 1, (): void => hold(position)])),
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Enter: () => (selected ? pick(selected, player, true) : move(1)),
  };
}
