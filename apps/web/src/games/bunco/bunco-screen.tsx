import { gameTitle, standInRounds, turnOf } from "@rattlecup/client/games";
import {
  buncoDice,
  describeLastRoll,
  describeTurnsSince,
  onlyLegalMove,
  rollOnTable,
} from "@rattlecup/client/games/bunco";
import { useMatchView } from "@rattlecup/client/react";
import { BUNCO_POINTS, type BuncoGame, type BuncoState, ROUNDS } from "@rattlecup/engine/bunco";
import type { ReactNode } from "react";
import { Celebration } from "../../play/celebration.tsx";
import { GameFrame } from "../../play/game-frame.tsx";
import { GameOver } from "../../play/game-over.tsx";
import { Help } from "../../play/help.tsx";
import { MainButton } from "../../play/main-button.tsx";
import type { ScreenProps } from "../../play/screen.ts";
import { SideButton, Tray } from "../../play/tray.tsx";
import { useAnnounceEntry } from "../../play/use-announce-entry.ts";
import { useKeys } from "../../play/use-keys.ts";
import { useNewEntry } from "../../play/use-new-entry.ts";
import { useRefusal } from "../../play/use-refusal.ts";
import { Die } from "../../ui/die.tsx";
import styles from "./bunco-screen.module.css";
import { BuncoSheet } from "./bunco-sheet.tsx";

const STEPS = [
  "The round's number is the target. Each die that shows it scores a point.",
  `Three targets are a Bunco: call it for ${BUNCO_POINTS}. Three of another face are a mini Bunco.`,
  `Keep rolling until a roll scores nothing, or you reach ${BUNCO_POINTS} in the round.`,
  "After six rounds, the highest total wins.",
];
const KEYS = { Space: "Roll, or call", A: "Auto-roll" };

/** A game of quick Bunco. */
export function BuncoScreen({
  match,
  gameOverActions,
  ...frame
}: ScreenProps<BuncoGame>): ReactNode {
  const view = useMatchView(match);
  const { game, canAct, canSkip, autoRoll, isLate, isWatching } = view;
  const { state } = game;
  const [refusal, report] = useRefusal(match);
  const entry = useNewEntry(match, game);
  const isCelebrated = entry?.move.type === "call";
  const whose = state.rolls === 0 ? describeTurn(state) : "";
  const recap = canAct && state.rolls === 0 ? describeTurnsSince(state) : "";
  useAnnounceEntry(
    entry,
    [describeLastRoll(state), recap, whose].filter(Boolean).join(" "),
    isCelebrated,
  );

  const act = (): void => (canSkip ? match.skip() : report(match.play(onlyLegalMove(game))));
  const toggleAutoRoll = (): void => match.setAutoRoll(!autoRoll);
  useKeys(game.isOver || isWatching ? {} : { " ": act, Enter: act, a: toggleAutoRoll });

  const sheet = (
    <>
      {game.isOver ? (
        <div className={styles.target}>
          <LastRoll state={state} isJustRolled={entry?.faces !== undefined} />
        </div>
      ) : (
        <p key={state.round} className={styles.target}>
          Roll for {targetName(state)} <Die face={state.round} />
        </p>
      )}
      <BuncoSheet state={state} stoodIn={standInRounds(game, view.computerMoves)} />
    </>
  );
  const message = (
    <span key={game.length}>
      {recap || describeLastRoll(state)} <b>{whose}</b>
    </span>
  );
  const ownMove = isLate ? "On its way…" : state.mustCall ? "Bunco!" : "Roll";

  return (
    <GameFrame
      {...frame}
      match={match}
      title={gameTitle(game.kind)}
      progress={`Round ${state.round} of ${ROUNDS}`}
      help={<Help steps={STEPS} keys={KEYS} rulesHref="/rules#bunco" />}
      notice={view.notice}
      sheet={sheet}
    >
      {game.isOver ? (
        <GameOver game={game}>{gameOverActions}</GameOver>
      ) : (
        <Tray
          message={refusal ? <b>{refusal}</b> : message}
          dice={
            <div className={styles.dice}>
              <LastRoll key={game.length} state={state} isJustRolled={entry?.faces !== undefined} />
            </div>
          }
        >
          <MainButton isQuiet={canSkip} onPress={(canAct || canSkip) && !isLate ? act : undefined}>
            {canSkip ? "Skip ahead" : canAct ? ownMove : "Waiting…"}
          </MainButton>
          {!isWatching && (
            <SideButton
              icon="auto"
              label="Auto-roll"
              isPressed={autoRoll}
              onPress={toggleAutoRoll}
            />
          )}
        </Tray>
      )}
      {isCelebrated && <Celebration key={game.length} cheer="Bunco!" />}
    </GameFrame>
  );
}

function LastRoll({
  state,
  isJustRolled,
}: {
  state: BuncoState;
  isJustRolled: boolean;
}): ReactNode {
  return buncoDice(rollOnTable(state)).map(({ position, face, hasScored }) => (
    <Die key={position} face={face} isMarked={hasScored} tumbles={isJustRolled} />
  ));
}

function targetName({ round }: BuncoState): string {
  return ["ones", "twos", "threes", "fours", "fives", "sixes"][round - 1] ?? "";
}

function describeTurn({ players, player, round }: BuncoState): string {
  const whose = `${turnOf(players[player]?.name ?? "")}.`;
  return player === 0 ? `Round ${round}. ${whose}` : whose;
}
