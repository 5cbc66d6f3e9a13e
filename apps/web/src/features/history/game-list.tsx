import { type GameSummary, resultsOf } from "@rattlecup/client/storage";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Paper } from "../../ui/paper.tsx";
import { GameRow } from "./game-row.tsx";
import styles from "./history.module.css";
import type { PuttingAway } from "./use-put-away.ts";

interface GameListProps {
  readonly title: string;
  readonly games: readonly GameSummary[];
  readonly pageSize: number;
  readonly away: PuttingAway;
}

/** Games to open, review, download or put away, a page at a time. */
export function GameList({ title, games, pageSize, away }: GameListProps): ReactNode {
  const [shown, setShown] = useState(pageSize);
  if (games.length === 0) return null;
  return (
    <Paper>
      <h2>{title}</h2>
      <ul className={styles.games}>
        {games.slice(0, shown).map((game) => (
          <GameRow key={game.id} game={game} isRepeat={isRepeat(game, games)} away={away} />
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown * 3)}>Show more</Button>}
    </Paper>
  );
}

function isRepeat(game: GameSummary, games: readonly GameSummary[]): boolean {
  if (!game.daily || !game.isOver || game.isGivenUp) return false;
  const sameDay = games.filter(({ daily }) => daily === game.daily);
  return !resultsOf(sameDay, game).some(({ summary }) => summary === game);
}
