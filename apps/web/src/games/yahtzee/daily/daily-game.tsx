"use client";

import { dailyDate, dailyId, newDailyGame } from "@rattlecup/client/games/yahtzee";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { LocalGame } from "../../../play/local-game.tsx";
import type { MatchSource } from "../../../play/use-stored-match.ts";
import { YahtzeeScreen } from "../yahtzee-screen.tsx";
import { DailyOutcome, GivenUp } from "./daily-outcome.tsx";
import { DailyStrip } from "./daily-strip.tsx";

// Any date will do for a game that is never rolled.
const placeholder = newDailyGame(dailyDate(0));
const source: MatchSource<VariantGame> = {
  kind: "yahtzee",
  defaultId: () => dailyId(dailyDate()),
  fresh: () => newDailyGame(dailyDate()),
};

/** Today's game: the same dice for everyone, once. */
export function DailyGame(): ReactNode {
  return (
    <LocalGame source={source} placeholder={placeholder}>
      {({ match, game, status }) => (
        <YahtzeeScreen
          match={match}
          status={status || <DailyStrip game={game === placeholder ? undefined : game} />}
          gameOverActions={
            game.isGivenUp ? <GivenUp onCarryOn={match.undo} /> : <DailyOutcome game={game} />
          }
        />
      )}
    </LocalGame>
  );
}
