import { gameTitle, standInRounds, turnOf } from "@rattlecup/client/games";
import {
  canHint,
  describeLastMove,
  describeRound,
  explainJoker,
  TAKE_BACK_MS,
} from "@rattlecup/client/games/yahtzee";
import { PLAY_ON } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { isYahtzee, type VariantGame } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useMemo } from "react";
import { Celebration } from "../../play/celebration.tsx";
import { useEarlySolve } from "../../play/coach/use-early-solve.ts";
import { useLiveChances } from "../../play/coach/use-live-chances.tsx";
import { GameFrame } from "../../play/game-frame.tsx";
import { GameOver } from "../../play/game-over.tsx";
import type { ScreenProps } from "../../play/screen.ts";
import { SideButton, Tray } from "../../play/tray.tsx";
import { useAnnounceEntry } from "../../play/use-announce-entry.ts";
import { useNewEntry } from "../../play/use-new-entry.ts";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { cheerFor } from "./cheer.ts";
import { HeldDice } from "./held-dice.tsx";
import { PlayerTabs } from "./player-tabs.tsx";
import { isRecapDue, Recap } from "./recap.tsx";
import { ScoreCard } from "./score-card.tsx";
import { TurnButton } from "./turn-button.tsx";
import { TurnMessage } from "./turn-message.tsx";
import { useTurn } from "./use-turn.ts";

const HintNote = lazyComponent(
  async () => (await import("../../play/coach/hint-note.tsx")).HintNote,
);
const YahtzeeHelp = lazyComponent(async () => (await import("./yahtzee-help.tsx")).YahtzeeHelp);

/** A game of Yahtzee, on any card. */
export function YahtzeeScreen({
  match,
  gameOverActions,
  ...frame
}: ScreenProps<VariantGame>): ReactNode {
  const view = useMatchView(match);
  const { game, held, canAct, canUndo, computerMoves } = view;
  const { state } = game;
  const turn = useTurn(match, view);
  const chances = useLiveChances(state, view.offersHints && !game.isOver);
  useEarlySolve(state.variant, view.offersHints && !game.isOver);
  const entry = useNewEntry(match, game);
  const isJustRolled = entry?.faces !== undefined;
  const isCelebrated = isJustRolled && isYahtzee(state.dice);
  useAnnounceEntry(entry, announcementFor(game, isCelebrated), isCelebrated);

  const stoodIn = useMemo(() => {
    const rounds = standInRounds(game, computerMoves);
    // Most games have no stand-in, and then a roll need not draw the card's rows again.
    return rounds.flat().length > 0 ? rounds : undefined;
  }, [game, computerMoves]);
  const seats = {
    variant: state.variant,
    players: state.players,
    cards: state.cards,
    player: game.isOver ? undefined : state.player,
    shown: turn.shown,
  };
  const sheet = (
    <>
      <PlayerTabs {...seats} onShow={turn.show} onAddPlayers={frame.onSetUp} />
      <ScoreCard
        {...seats}
        options={game.isOver ? undefined : state.options}
        selected={turn.selected}
        stoodIn={stoodIn}
        onPick={canAct ? turn.pick : undefined}
      />
    </>
  );

  return (
    <GameFrame
      {...frame}
      match={match}
      title={titleOf(game)}
      progress={describeRound(state)}
      help={<YahtzeeHelp view={view} />}
      status={chances.strip || frame.status}
      settings={chances.toggle}
      notice={view.notice}
      sheet={sheet}
    >
      {game.isOver ? (
        <GameOver game={game}>{gameOverActions}</GameOver>
      ) : (
        <Tray
          message={<TurnMessage view={view} turn={turn} />}
          dice={
            isRecapDue(view) ? (
              <Recap game={game} />
            ) : (
              <HeldDice
                state={state}
                held={held}
                isJustRolled={isJustRolled}
                canHold={canAct && state.dice.length > 0 && state.rollsLeft > 0}
                onToggle={turn.hold}
              />
            )
          }
        >
          {turn.selected && state.rollsLeft > 0 ? (
            <SideButton key="roll" icon="dice" label="Roll" onPress={turn.roll} />
          ) : (
            view.offersUndo && (
              <SideButton
                icon="undo"
                label="Undo"
                isEnabled={canUndo}
                lastsMs={canUndo && view.canSkip ? TAKE_BACK_MS : undefined}
                onPress={turn.undo}
              />
            )
          )}
          <TurnButton view={view} turn={turn} />
          {view.offersHints && (
            <SideButton
              icon="hint"
              label="Hint"
              isEnabled={canHint(view)}
              onPress={turn.openHint}
            />
          )}
        </Tray>
      )}
      {turn.isHinting && (
        <HintNote match={match} roll={state} onFollow={turn.follow} onClose={turn.closeHint} />
      )}
      {isCelebrated && <Celebration key={game.length} cheer={cheerFor(state.variant)} />}
    </GameFrame>
  );
}

function titleOf({ kind, state, header: { meta } }: VariantGame): string {
  if (meta.playedOn) return PLAY_ON.mark;
  return meta.daily ? "Daily game" : gameTitle(kind, state.variant);
}

function announcementFor({ state, isOver }: VariantGame, isCelebrated: boolean): string {
  const isHandedOn = state.dice.length === 0 && state.players.length > 1 && !isOver;
  const whose = isHandedOn && `${turnOf(state.players[state.player]?.name ?? "")}.`;
  return [
    isCelebrated && cheerFor(state.variant),
    describeLastMove(state),
    explainJoker(state),
    whose,
  ]
    .filter(Boolean)
    .join(" ");
}
