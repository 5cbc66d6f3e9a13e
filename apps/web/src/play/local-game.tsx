import { LocalMatch } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { Game } from "@rattlecup/engine";
import { type ReactNode, useMemo } from "react";
import { browserCoach } from "../platform/coach/browser-coach.ts";
import { browserStore } from "../platform/storage/browser-store.ts";
import { Notice } from "../ui/notice.tsx";
import { ReplayEarlyTap } from "./early-tap.tsx";
import { useKeepingNews } from "./use-keeping-news.ts";
import { type MatchSource, useStoredMatch } from "./use-stored-match.ts";

/** What {@link LocalGame} hands to the screen that it draws. */
export interface LocalPlay<G extends Game> {
  readonly match: LocalMatch<G>;
  readonly game: G;
  readonly status: ReactNode;
  readonly start: (game: G) => void;
}

interface LocalGameProps<G extends Game> {
  readonly source: MatchSource<G>;
  /** The unplayed game that the static page shows until the real one is open. */
  readonly placeholder: G;
  readonly children: (play: LocalPlay<G>) => ReactNode;
}

/** A game kept in this browser, on the screen from the first paint. */
export function LocalGame<G extends Game>({
  source,
  placeholder,
  children,
}: LocalGameProps<G>): ReactNode {
  const stored = useStoredMatch(source);
  const idle = useMemo(
    () => new LocalMatch({ game: placeholder, store: browserStore, coach: browserCoach }),
    [placeholder],
  );
  const match = stored.match ?? idle;
  const { game } = useMatchView(match);
  const isUnplayed = game.length === 0;
  const news = useKeepingNews(game.isOver);
  const status =
    stored.problem && isUnplayed ? <Notice>{stored.problem} Here is a new game.</Notice> : news;
  return (
    <div aria-busy={stored.isLoading}>
      <ReplayEarlyTap isLoading={stored.isLoading} isUnplayed={isUnplayed} />
      {children({ match, game, status, start: stored.start })}
    </div>
  );
}
