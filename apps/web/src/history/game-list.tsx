import { descriptorNamed } from "@rattlecup/client/games";
import type { GameSummary } from "@rattlecup/client/storage";
import { fileNameFor, openGame } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import { saveGame } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import { downloadText } from "../storage/download.ts";
import { keptGames } from "../storage/kept-games.ts";
import { Button, ButtonLink, IconButton } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Paper } from "../ui/paper.tsx";
import { gameHref, reviewHref } from "../ui/places.ts";
import styles from "./history.module.css";
import { dayOf, marksOf, titleOf } from "./words.ts";

const NAMES_SHOWN = 3;

interface GameListProps {
  readonly title: string;
  readonly games: readonly GameSummary[];
  readonly pageSize: number;
}

/** Games to open, review or download, a page at a time. */
export function GameList({ title, games, pageSize }: GameListProps): ReactNode {
  const [shown, setShown] = useState(pageSize);
  if (games.length === 0) return null;
  return (
    <Paper>
      <h2>{title}</h2>
      <ul className={styles.games}>
        {games.slice(0, shown).map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown * 3)}>Show more</Button>}
    </Paper>
  );
}

function GameRow({ game }: { game: GameSummary }): ReactNode {
  const [problem, setProblem] = useState<string>();
  const { id, kind, isOver, players } = game;
  const scores = players.slice(0, NAMES_SHOWN).map(({ player, name, total }) => (
    <span key={player}>
      <bdi>{name}</bdi> <b>{total}</b>{" "}
    </span>
  ));
  return (
    <li>
      <a href={gameHref(game)}>
        <span className={styles.scores}>
          {scores}
          {players.length > NAMES_SHOWN && `and ${players.length - NAMES_SHOWN} more `}
          {marksOf(game).map((mark) => (
            <mark key={mark}>{mark} </mark>
          ))}
        </span>
        <small>{`${titleOf(game)} · ${dayOf(game.startedAt)}`}</small>
      </a>
      {!isOver && (
        <ButtonLink className={styles.action} href={gameHref(game)}>
          Continue
        </ButtonLink>
      )}
      {isOver && descriptorNamed(kind)?.hasReview && (
        <ButtonLink className={styles.action} href={reviewHref(id)}>
          Review
        </ButtonLink>
      )}
      <IconButton
        icon="download"
        label="Download"
        onClick={() => download(id).catch((error) => setProblem(messageOf(error)))}
      />
      {problem && <Notice>{problem}</Notice>}
    </li>
  );
}

async function download(id: string): Promise<void> {
  const opened = await openGame(await keptGames(), id);
  if (!opened) throw new Error("That game is no longer stored in this browser.");
  downloadText(fileNameFor(opened.game), saveGame(opened.game), "application/json");
}
