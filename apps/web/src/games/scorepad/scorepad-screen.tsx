import { describeRollOn } from "@rattlecup/client/coach";
import { gameTitle, turnOf } from "@rattlecup/client/games";
import {
  describeLastChange,
  explainDraftJoker,
  FACES,
  Pad,
  type PadDraft,
} from "@rattlecup/client/games/scorepad";
import { describeOption, describeRound } from "@rattlecup/client/games/yahtzee";
import { useMatchView } from "@rattlecup/client/react";
import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import {
  type BoxId,
  DICE_COUNT,
  isYahtzee,
  scoringOf,
  standardRulesOf,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { type ReactNode, useMemo, useState, useSyncExternalStore } from "react";
import { Celebration } from "../../play/celebration.tsx";
import { useEarlySolve } from "../../play/coach/use-early-solve.ts";
import { useLiveChances } from "../../play/coach/use-live-chances.tsx";
import { GameFrame } from "../../play/game-frame.tsx";
import { GameOver } from "../../play/game-over.tsx";
import type { ScreenProps } from "../../play/screen.ts";
import { SideButton, Tray } from "../../play/tray.tsx";
import { useKeys } from "../../play/use-keys.ts";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { useWakeLock } from "../../ui/use-wake-lock.ts";
import { boxId } from "../yahtzee/box.tsx";
import { cheerFor } from "../yahtzee/cheer.ts";
import { PlayerTabs } from "../yahtzee/player-tabs.tsx";
import { ScoreCard } from "../yahtzee/score-card.tsx";
import { ExtraDialog } from "./extra-dialog.tsx";
import { EnteredDice, FaceKeys } from "./face-keys.tsx";
import { PointsDialog } from "./points-dialog.tsx";

const NamesDialog = lazyComponent(
  async () => (await import("../../play/names-dialog.tsx")).NamesDialog,
);
const PadHelp = lazyComponent(async () => (await import("./pad-help.tsx")).PadHelp);
const PadHint = lazyComponent(async () => (await import("./pad-hint.tsx")).PadHint);

/** The score card for a game with real dice, with keys for entering them. */
export function ScorepadScreen({
  match,
  gameOverActions,
  ...frame
}: ScreenProps<VariantPadGame>): ReactNode {
  const { game, canUndo, notice } = useMatchView(match);
  const { state, isOver } = game;
  const { variant } = state;
  const pad = useMemo(() => new Pad(match), [match]);
  const draft = useSyncExternalStore(pad.subscribe, pad.getDraft, pad.getDraft);
  const [peek, setPeek] = useState<{ draft: PadDraft; player: number }>();
  const [hinted, setHinted] = useState<PadDraft["dice"]>();
  const [kept, setKept] = useState<PadDraft["dice"]>();
  const [isNaming, setIsNaming] = useState(false);
  const hint = (): void => setHinted(pad.mayHint() ? draft.dice : undefined);
  const isHinting = hinted === draft.dice && !draft.selected;
  const hasDice = draft.dice.length === DICE_COUNT;
  const chances = useLiveChances(state, !isOver);
  useEarlySolve(variant, !isOver);
  useWakeLock(!isOver);

  useKeys({
    ...Object.fromEntries(FACES.map((face) => [face, (): void => pad.enterFace(face)])),
    Backspace: pad.eraseFace,
    ArrowDown: () => pad.select(focusBox(variant, 1)),
    ArrowUp: () => pad.select(focusBox(variant, -1)),
    u: pad.undo,
    r: pad.redo,
    h: isHinting ? undefined : hint,
  });

  const inTurn = game.winners()[0]?.player ?? state.player;
  const seats = {
    variant,
    players: state.players,
    cards: state.cards,
    player: isOver ? undefined : state.player,
    shown: draft.form?.player ?? (peek?.draft === draft ? peek.player : inTurn),
  };
  const sheet = (
    <>
      <PlayerTabs
        {...seats}
        onShow={(player) => setPeek({ draft, player })}
        onAddPlayers={
          game.length === 0 && draft.dice.length === 0 ? frame.onSetUp : () => setIsNaming(true)
        }
        addLabel="Add the players' names"
      />
      <ScoreCard
        {...seats}
        options={draft.options}
        selected={draft.selected}
        onPick={pad.tapBox}
        onExtra={pad.startExtra}
        canPick={pad.canPick}
      />
    </>
  );

  return (
    <GameFrame
      {...frame}
      match={match}
      title={standardRulesOf(variant) ? "Score pad" : gameTitle(game.kind, variant)}
      progress={describeRound(state)}
      help={<PadHelp variant={variant} />}
      status={chances.strip || frame.status}
      settings={chances.toggle}
      notice={notice}
      sheet={sheet}
    >
      {isOver ? (
        <GameOver game={game}>{gameOverActions}</GameOver>
      ) : (
        <Tray
          message={
            <span role="status">
              {kept === draft.dice && !draft.refusal ? (
                <b>{describeRollOn(kept.length)} Then tap what you rolled.</b>
              ) : (
                messageFor(game, draft)
              )}
            </span>
          }
          dice={<FaceKeys isFull={hasDice} onEnter={pad.enterFace} />}
        >
          <SideButton
            icon="undo"
            label="Undo"
            isEnabled={canUndo}
            ignoresDoubleTap
            onPress={pad.undo}
          />
          <EnteredDice dice={draft.dice} onErase={pad.eraseFace} />
          {draft.undone.length > 0 && !hasDice ? (
            <SideButton icon="redo" label="Redo" ignoresDoubleTap onPress={pad.redo} />
          ) : (
            <SideButton icon="hint" label="Hint" isEnabled={hasDice} onPress={hint} />
          )}
        </Tray>
      )}
      {isHinting && (
        <PadHint
          {...{ pad, match }}
          dice={draft.dice}
          onKept={() => setKept(pad.getDraft().dice)}
          onClose={() => setHinted(undefined)}
        />
      )}
      {draft.form && <PointsDialog game={game} pad={pad} form={draft.form} />}
      {draft.extra && <ExtraDialog game={game} pad={pad} draft={draft} />}
      {isNaming && <NamesDialog match={match} onClose={() => setIsNaming(false)} />}
      {isYahtzee(draft.dice) && <Celebration cheer={cheerFor(variant)} />}
    </GameFrame>
  );
}

function messageFor(game: VariantPadGame, draft: PadDraft): ReactNode {
  const option = draft.options.find(({ category }) => category === draft.selected);
  if (option)
    return (
      <>
        Tap again to score <b>{describeOption(option, game.state.variant)}</b>.
      </>
    );
  const urgent = draft.refusal ?? explainDraftJoker(draft, game);
  if (urgent) return <b>{urgent}</b>;
  const { players, player } = game.state;
  const whose = players.length > 1 && <b>{turnOf(players[player]?.name ?? "")}. </b>;
  const last = describeLastChange(game, draft);
  if (draft.dice.length === 0) {
    return last ? (
      <>
        {last} {whose}
      </>
    ) : (
      <>{whose}Tap the five faces that you rolled, or tap a box to enter its points.</>
    );
  }
  const missing = DICE_COUNT - draft.dice.length;
  return (
    <>
      {last} {whose}
      {missing > 0 ? `${missing} more to enter.` : "Now tap a box."}
    </>
  );
}

/** Moves the focus up or down the boxes of the card in view, and says which box it came to. */
function focusBox(variant: Variant, step: 1 | -1): BoxId | undefined {
  const boxes = [...document.querySelectorAll<HTMLElement>("td[data-shown=true] button")];
  const at = boxes.findIndex((box) => box.matches(":focus"));
  const next = at < 0 && step < 0 ? -1 : (at + step) % boxes.length;
  boxes.at(next)?.focus();
  return scoringOf(variant).boxes.find(({ id }) => boxId(id) === boxes.at(next)?.id)?.id;
}
