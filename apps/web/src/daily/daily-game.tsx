"use client";

import { dailyDate, dailyId, newDailyGame } from "@rattlecup/client/games/yahtzee";
import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { LocalGame } from "../play/local-game.tsx";
import type { MatchSource } from "../play/use-stored-match.ts";
import { YahtzeeScreen } from "../yahtzee/yahtzee-screen.tsx";
import styles from "./daily.module.css";
import { DailyOutcome } from "./daily-outcome.tsx";

// Any date will do for a game that is never rolled.
const standIn = newDailyGame(dailyDate(0));
const source: MatchSource<YahtzeeGame> = {
  kind: "yahtzee",
  defaultId: () => dailyId(dailyDate()),
  fresh: () => newDailyGame(dailyDate()),
};

/** Today's game: the same dice for everyone, once. */
export function DailyGame(): ReactNode {
  return (
    <LocalGame source={source} standIn={standIn}>
      {({ match, game, status }) => (
        <YahtzeeScreen
          match={match}
          status={status || <Strip date={game === standIn ? undefined : game.header.meta.daily} />}
          gameOverActions={<DailyOutcome game={game} />}
        />
      )}
    </LocalGame>
  );
}

function Strip({ date }: { date?: string }): ReactNode {
  if (date === undefined || date === dailyDate()) {
    return <p className={styles.strip}>Same dice for everyone. Beat the expert!</p>;
  }
  return (
    <p key={date} className={styles.strip}>
      The dice of {date}. <a href="/daily">Play today's</a>
    </p>
  );
}
