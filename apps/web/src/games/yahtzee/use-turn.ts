import type { HintLine } from "@rattlecup/client/coach";
import { followHint, whyNoHint } from "@rattlecup/client/games/yahtzee";
import type { Match, MatchView } from "@rattlecup/client/match";
import type { BoxId, VariantGame } from "@rattlecup/engine/yahtzee";
import { useCallback, useState } from "react";
import { useKeys } from "../../play/use-keys.ts";
import { useRefusal } from "../../play/use-refusal.ts";
import { announce } from "../../ui/announce.ts";
import type { PickBox } from "./card-rows.tsx";
import { turnKeys } from "./turn-keys.ts";

/** What a player can do at a Yahtzee screen, and what they have half done. */
export interface Turn {
  /** The box that one more tap would fill. Any move or hold lets go of it. */
  readonly selected?: BoxId;
  /** The player whose card is in view. */
  readonly shown: number;
  readonly refusal?: string;
  readonly isHinting: boolean;
  /** Whether the dice are held as a hint advised, so that rolling comes next. */
  readonly isSetToRoll: boolean;
  readonly roll: () => void;
  readonly hold: (position: number) => void;
  /** Selects a box, or fills it if it is selected already. */
  readonly pick: PickBox;
  readonly undo: () => void;
  readonly show: (player: number) => void;
  readonly openHint: () => void;
  readonly closeHint: () => void;
  /** Sets a hint's move up, so that one more tap makes it. */
  readonly follow: (line: HintLine) => void;
}

interface TurnSelection {
  readonly selected?: BoxId;
  readonly isSetToRoll?: boolean;
}

/** Plays a match by taps and by the terminal's keys. */
export function useTurn(match: Match<VariantGame>, view: MatchView<VariantGame>): Turn {
  const { game, held, canAct, canSkip } = view;
  const { state } = game;
  const [refusal, report] = useRefusal(match);
  const [last, setLast] = useState<TurnSelection & { game: VariantGame }>();
  const selection: TurnSelection = last?.game === game ? last : {};
  // A hint goes by the state, because marking the game as hinted makes a new game object.
  const [hinted, setHinted] = useState<VariantGame["state"]>();
  const set = (next: TurnSelection): void => {
    setLast({ ...next, game: match.getView().game });
    setHinted(undefined);
  };
  const { selected } = selection;
  // A waiting player can look at another card until the turn passes. The player whose turn it is
  // can until they move.
  const moment = canAct ? game : `${state.round} ${state.player}`;
  const [peek, setPeek] = useState<{ moment: unknown; player: number }>();
  // The box that has just been filled stays in view until the computer or an opponent rolls.
  const justMoved = !canAct && state.dice.length === 0 ? state.lastFilled?.player : undefined;
  const defaultShown = game.isOver ? (game.winners()[0]?.player ?? 0) : (justMoved ?? state.player);

  const pick = useCallback<PickBox>(
    (category, _player, isSelected) => {
      report(isSelected ? match.play({ type: "score", category }) : undefined);
      setHinted(undefined);
      if (isSelected) return;
      setPeek(undefined);
      setLast({ game: match.getView().game, selected: category });
    },
    [match, report],
  );

  const turn: Turn = {
    selected,
    shown:
      peek?.moment === moment && peek.player < state.players.length ? peek.player : defaultShown,
    refusal,
    isHinting: hinted === state,
    isSetToRoll: selection.isSetToRoll ?? false,
    roll: () => (canSkip ? match.skip() : report(match.play({ type: "roll", keep: held }))),
    hold(position) {
      match.toggleHold(position);
      set({});
    },
    pick,
    undo: () => report(match.undo()),
    show(player) {
      setPeek({ moment, player });
      set({});
    },
    openHint() {
      const refused = whyNoHint(match);
      report(refused);
      set({});
      setPeek(undefined);
      if (!refused) setHinted(state);
    },
    closeHint: () => setHinted(undefined),
    follow: (line) => set({ selected: followHint(match, line), isSetToRoll: !line.box }),
  };

  const hold = (position: number): void => {
    turn.hold(position);
    const isHeld = match.getView().held.includes(position);
    announce(`Die ${position + 1}, a ${state.dice[position]}, is ${isHeld ? "held" : "not held"}.`);
  };
  const options = canAct ? state.options : [];
  useKeys({
    u: turn.undo,
    ...(!game.isOver && turnKeys({ ...state, options, selected, hold, pick })),
    // An open hint has these keys: Space presses the focused move, and `h` takes the best one.
    ...(!game.isOver && !turn.isHinting && { " ": turn.roll, h: turn.openHint }),
  });
  return turn;
}
