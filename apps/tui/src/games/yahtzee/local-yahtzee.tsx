import { dailyId, newDailyGame, shareLine } from "@rattlecup/client/games/yahtzee";
import {
  newGame,
  PLAY_ON,
  setupAfter,
  startingWith,
  withoutOwnBots,
} from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { idOf, openGame } from "@rattlecup/client/storage";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { type ReactElement, useLayoutEffect } from "react";
import { asThemselves, isStandIn } from "../../platform/bots/seated.ts";
import type { Opener } from "../../platform/services.ts";
import { playAgainKey } from "../../play/game-screen.ts";
import { useLocalMatch } from "../../play/use-match.ts";
import type { LocalGameProps } from "../../ui/local-game-props.ts";
import { useShell } from "../../ui/shell.ts";
import { useCopyKey } from "../../ui/use-copy-key.ts";
import { DailyVerdict, useDailyResult } from "./daily/daily-result.tsx";
import { useDailyStanding } from "./daily/use-daily-standing.ts";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

const GIVEN_CARD = {
  mark: PLAY_ON.mark,
  summary: "A game that starts from a given card counts in no figures.",
};

/** Opens a game of Yahtzee at this keyboard. */
export function play(props: LocalGameProps<VariantGame>): Opener {
  return () => <LocalYahtzee {...props} />;
}

/** Opens a date's daily game: new, as it was left, or finished. It can be played only once. */
export function openDaily(date: string): Opener {
  return async (services) => {
    const { game, holds } = (await openGame(services.store, dailyId(date))) ?? {};
    const isStored = game?.kind === "yahtzee";
    return play({ game: isStored ? game : newDailyGame(date), holds, isStored })(services);
  };
}

function LocalYahtzee(props: LocalGameProps<VariantGame>): ReactElement {
  const { go, setExitMessage, bots } = useShell();
  const seated = bots.get(idOf(props.game));
  const match = useLocalMatch({ ...props, bots: seated?.map((bot) => bot?.move) });
  const { game, botFailure } = useMatchView(match);
  const standIns = game.state.players.flatMap((player, at) => {
    const bot = seated?.[at];
    return bot && isStandIn(bot, player) ? `${player.name} is played by ${bot.name}.` : [];
  });
  const { daily, playedOn } = game.header.meta;
  const origin = playedOn ? PLAY_ON : game.header.config.card && GIVEN_CARD;
  const result = useDailyResult(game);
  const share = result.value && shareLine(result.value);
  useLayoutEffect(() => {
    setExitMessage(share ?? botFailure);
    return () => setExitMessage();
  }, [setExitMessage, share, botFailure]);
  const standing = useDailyStanding(game, (date) => go(openDaily(date)));
  const copyKey = useCopyKey(share, "result");
  const again = (): void => {
    const setup = setupAfter(game);
    const seats = seated && asThemselves(setup.players, startingWith(seated, 1));
    const { players } = seats ?? withoutOwnBots(setup);
    const next = newGame("yahtzee", { ...setup, players });
    if (seats) bots.set(idOf(next), seats.bots);
    go(play({ game: next }));
  };
  return (
    <YahtzeeScreen
      match={match}
      title={
        origin ? `${origin.mark}: ${game.state.variant.name}` : daily && `Daily game, ${daily}`
      }
      status={
        share ??
        standing.status ??
        (standIns.join(" ") || undefined) ??
        (game.isOver || game === props.game ? origin?.summary : undefined)
      }
      afterword={daily && !game.isGivenUp && <DailyVerdict {...result} />}
      keys={[game.isOver && playAgainKey(again), copyKey, standing.key]}
    />
  );
}
