import type { HintLine } from "@rattlecup/client/coach";
import { followHint, takeHint } from "@rattlecup/client/games/yahtzee";
import type { Match, MatchView } from "@rattlecup/client/match";
import type { Category, YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import { useKeys } from "../play/use-keys.ts";
import { useRefusal } from "../play/use-refusal.ts";
import { announce } from "../ui/announce.ts";
import { boxId } from "./box.tsx";

/** What a player can do at a Yahtzee screen, and what they have half done. */
export interface Turn {
  /** The box that one more tap would fill. Any move or hold lets go of it. */
  readonly selected?: Category;
  /** The player whose card is in view. */
  readonly shown: number;
  readonly refusal?: string;
  readonly isHinting: boolean;
  readonly roll: () => void;
  readonly hold: (position: number) => void;
  readonly select: (category: Category) => void;
  /** Selects a box, or fills it if it is selected already. */
  readonly pick: (category: Category) => void;
  readonly undo: () => void;
  readonly show: (player: number) => void;
  readonly openHint: () => void;
  readonly closeHint: () => void;
  /** Sets a hint's move up, so that one more tap makes it. */
  readonly follow: (line: HintLine) => void;
}

interface Tentative {
  readonly selected?: Category;
  readonly isHinting?: boolean;
}

/** Plays a match by taps and by the terminal's keys. */
export function useTurn(match: Match<YahtzeeGame>, view: MatchView<YahtzeeGame>): Turn {
  const { game, held, canAct, canSkip } = view;
  const { state } = game;
  const [refusal, report] = useRefusal(view);
  const [last, setLast] = useState<Tentative & { game: YahtzeeGame }>();
  const tentative: Tentative = last?.game === game ? last : {};
  const set = (next: Tentative): void => setLast({ ...next, game: match.getView().game });
  const { selected } = tentative;
  // Someone who is waiting can study a card until the turn passes; the mover only until they move.
  const moment = canAct ? game : `${state.round} ${state.player}`;
  const [peek, setPeek] = useState<{ moment: unknown; player: number }>();
  const inFocus = game.isOver ? (game.winners()[0]?.player ?? 0) : state.player;

  const turn: Turn = {
    selected,
    shown: peek?.moment === moment && peek.player < state.players.length ? peek.player : inFocus,
    refusal,
    isHinting: tentative.isHinting ?? false,
    roll: () => (canSkip ? match.skip() : report(match.play({ type: "roll", keep: held }))),
    hold(position) {
      match.toggleHold(position);
      set({});
    },
    select(category) {
      if (!state.options.some((option) => option.category === category)) return;
      report(undefined);
      setPeek(undefined);
      set({ selected: category });
    },
    pick(category) {
      if (category !== selected) return turn.select(category);
      report(match.play({ type: "score", category }));
    },
    undo: () => report(match.undo()),
    show(player) {
      setPeek({ moment, player });
      set({});
    },
    openHint() {
      const refused = takeHint(match);
      report(refused);
      set({ isHinting: !refused });
    },
    closeHint: () => setLast((now) => now && { ...now, isHinting: false }),
    follow: (line) => set({ selected: followHint(match, line) }),
  };

  const moveCursor = (step: 1 | -1): void => {
    const at = state.options.findIndex(({ category }) => category === selected);
    const next = state.options.at((at < 0 && step < 0 ? -1 : at + step) % state.options.length);
    if (!next || !canAct) return;
    turn.select(next.category);
    document.getElementById(boxId(next.category))?.focus();
  };
  const holdKeys = state.dice.map((face, position) => [
    position + 1,
    (): void => {
      turn.hold(position);
      const isHeld = match.getView().held.includes(position);
      announce(`Die ${position + 1}, a ${face}, is ${isHeld ? "held" : "not held"}.`);
    },
  ]);
  useKeys({
    u: turn.undo,
    ...(!game.isOver && {
      ...Object.fromEntries(holdKeys),
      " ": turn.roll,
      ArrowDown: () => moveCursor(1),
      ArrowUp: () => moveCursor(-1),
      Enter: () => (selected ? turn.pick(selected) : moveCursor(1)),
      h: turn.openHint,
    }),
  });
  return turn;
}
