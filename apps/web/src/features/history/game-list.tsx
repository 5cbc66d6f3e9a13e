import { type GameSummary, repeatedDailies } from "@rattlecup/client/storage";
import { type ReactNode, useMemo, useState } from "react";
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
  const repeats = useMemo(() => repeatedDailies(games), [games]);
  if (games.length === 0) return null;
  return (
    <Paper>
      <h2>{title}</h2>
      <ul className={styles.games}>
        {games.slice(0, shown).map((game) => (
          <GameRow key={game.id} game={game} isRepeat={repeats.has(game.id)} away={away} />
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown * 3)}>Show more</Button>}
    </Paper>
  );
}
