import { descriptorNamed } from "@rattlecup/client/games";
import { fileNameFor, type GameSummary, openGame } from "@rattlecup/client/storage";
import { listOf, messageOf } from "@rattlecup/client/text";
import { saveGame } from "@rattlecup/engine";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { takeUpAgain } from "../../platform/storage/delete-or-give-up.ts";
import { downloadText } from "../../platform/storage/download.ts";
import { recoverGames } from "../../platform/storage/recover-games.ts";
import { Button, ButtonLink, IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { gameHref, reviewHref } from "../../ui/routes.ts";
import { GameLine } from "./game-line.tsx";
import styles from "./history.module.css";
import type { PuttingAway } from "./use-put-away.ts";
import { titleOf } from "./words.ts";

interface GameRowProps {
  readonly game: GameSummary;
  /** Whether this is a second result for one day's daily game. */
  readonly isRepeat: boolean;
  readonly away: PuttingAway;
}

/** A game with all that can be done to it. Once it is put away, Undo takes its place. */
export function GameRow({ game, isRepeat, away }: GameRowProps): ReactNode {
  const { id, kind, isOver, isGivenUp, players } = game;
  const way = away.wayOf(id);
  const [problem, setProblem] = useState<string>();
  const isBusy = useRef(false);
  const run = (task: () => Promise<void>) => async (): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    setProblem(await task().then(() => undefined, messageOf));
    isBusy.current = false;
  };
  const carryOn = async (): Promise<void> => {
    await takeUpAgain(game);
    location.assign(gameHref(game));
  };

  const row = useRef<HTMLDivElement>(null);
  const lastWay = useRef(way);
  useEffect(() => {
    // The button that was pressed has just gone, and the focus with it.
    const next = row.current?.querySelector<HTMLElement>(":scope > :not([inert]) > :is(a, button)");
    if (way !== lastWay.current) next?.focus({ preventScroll: true });
    lastWay.current = way;
  }, [way]);

  return (
    <li>
      <div ref={row} className={styles.row}>
        <div className={styles.game} inert={way !== undefined}>
          <GameLine game={game} isRepeat={isRepeat} />
          <div className={styles.actions}>
            {!isOver && game.dice !== "fair" && (
              <>
                <ButtonLink className={styles.action} href={gameHref(game)}>
                  Continue
                </ButtonLink>
                <Button
                  className={styles.action}
                  onClick={run(() => away.putAway(game, "Given up"))}
                >
                  Give up
                </Button>
              </>
            )}
            {isGivenUp && game.dice !== "fair" && (
              <Button className={styles.action} onClick={run(carryOn)}>
                Carry on
              </Button>
            )}
            {isOver && !isGivenUp && descriptorNamed(kind)?.hasReview && (
              <ButtonLink className={styles.action} href={reviewHref(id)}>
                Review
              </ButtonLink>
            )}
            <IconButton
              icon="download"
              label="Download"
              data-once
              onClick={run(() => download(id))}
            />
            <IconButton
              icon="trash"
              label="Delete"
              onClick={run(() => away.putAway(game, "Deleted"))}
            />
          </div>
        </div>
        {way && (
          <div className={styles.away}>
            <Button aria-describedby={`away-${id}`} onClick={run(() => away.bringBack(id))}>
              Undo
            </Button>
            <p id={`away-${id}`}>
              <b>{way}</b> {titleOf(game)} · {listOf(players.map(({ name }) => name))}
            </p>
          </div>
        )}
      </div>
      {problem && <Notice>{problem}</Notice>}
    </li>
  );
}

async function download(id: string): Promise<void> {
  const opened = await openGame(await recoverGames(), id);
  if (!opened) throw new Error("That game is no longer stored in this browser.");
  downloadText(fileNameFor(opened.game), saveGame(opened.game), "application/json");
}
