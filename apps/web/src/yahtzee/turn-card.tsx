import type { Category } from "@rattlecup/engine/yahtzee";
import {
  type ComponentProps,
  type ReactNode,
  useDeferredValue,
  useLayoutEffect,
  useRef,
} from "react";
import { ScoreCard } from "./score-card.tsx";

/**
 * The score card of a game with dice on the screen. It takes longer to draw than the dice, so it
 * follows them by a frame, unless the tap was to select one of its boxes.
 */
export function TurnCard({ onPick, ...props }: ComponentProps<typeof ScoreCard>): ReactNode {
  // A tap on a card that is a frame behind must not fill a box that is no longer selected.
  const latestPick = useRef(onPick);
  useLayoutEffect(() => {
    latestPick.current = onPick;
  });
  const pick = (category: Category, player: number): void => latestPick.current?.(category, player);

  const card = <ScoreCard {...props} onPick={onPick && pick} />;
  const previousCard = useDeferredValue(card);
  return props.selected ? card : previousCard;
}
