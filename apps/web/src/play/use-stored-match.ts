import { describeAbsentBots, LocalMatch, type LocalMatchOptions } from "@rattlecup/client/match";
import { rememberAutoRoll, wasOnAutoRoll } from "@rattlecup/client/settings";
import { idOf } from "@rattlecup/client/storage";
import type { Game } from "@rattlecup/engine";
import { useEffect, useState } from "react";
import { browserCoach } from "../platform/coach/browser-coach.ts";
import { browserStore } from "../platform/storage/browser-store.ts";
import { ARRIVED, watchEvents } from "../platform/storage/changes.ts";
import { askToPersist } from "../platform/storage/persistence.ts";
import { browserRescue } from "../platform/storage/rescue.ts";
import { rescueKeys } from "../platform/storage/rescue-keys.ts";
import { settings } from "../platform/storage/settings.ts";
import { setAddress } from "../ui/back.ts";
import { type Found, findGame } from "./find-game.ts";

const DIVERGED_NOTICE = "This game went two ways, in two tabs. The other one is in your history.";

/** How a page gets its game. Define it outside the component: a new one opens the game afresh. */
export interface MatchSource<G extends Game> {
  readonly kind: G["kind"];
  /** The id to open when the address names none, in place of the last game played. */
  readonly defaultId?: () => string;
  /** The game to start when there is none to carry on. Without it, the page gets no match. */
  readonly fresh?: () => G;
}

/** A page's game, kept in this browser. */
export interface StoredMatch<G extends Game> {
  /** True in the static page, and until storage has answered. */
  readonly isLoading: boolean;
  readonly match?: LocalMatch<G>;
  /** Why the game that was asked for could not be opened. */
  readonly problem?: string;
  /** Starts a match with a game from `newGame`. The old one stays in storage. */
  readonly start: (game: G) => void;
}

type Opened<G extends Game> = Pick<StoredMatch<G>, "match" | "problem">;

/** Opens a stored game into a running match, and keeps `?game=` in the address pointing at it. */
export function useStoredMatch<G extends Game>(source: MatchSource<G>): StoredMatch<G> {
  const [current, setCurrent] = useState<Opened<G>>();
  const match = current?.match;

  useEffect(() => {
    let isWanted = true;
    const wanted = { search: location.search, defaultId: source.defaultId?.() };
    const open = ({ opened, problem, recovery }: Found<G>): Opened<G> => {
      const game = opened?.game ?? source.fresh?.();
      const stored = opened && {
        isStored: !recovery?.isUnstored,
        holds: opened.holds,
        autoRoll: wasOnAutoRoll(settings, idOf(opened.game)),
        notice: recovery?.hasDiverged ? DIVERGED_NOTICE : undefined,
      };
      return { problem, match: game && matchFor(game, stored) };
    };
    const opening = findGame<G>(source.kind, wanted).then((found) => {
      const first = open(found);
      if (isWanted) setCurrent(first);
      return found.opened ? undefined : first;
    });
    // The sealed copy may bring the game or the players that the page would have opened with.
    const stop = watchEvents([ARRIVED], async () => {
      const first = await opening;
      const game = (): G | undefined => first?.match?.getView().game;
      const shown = game();
      if (!first || shown?.length) return;
      const found = await findGame<G>(source.kind, { ...wanted, except: shown && idOf(shown) });
      if (!isWanted || game()?.length || document.querySelector("dialog")) return;
      const second = open(found);
      setCurrent((now) => (now === first ? second : now));
    });
    return () => {
      isWanted = false;
      stop();
    };
  }, [source]);

  useEffect(() => {
    if (!match) return;
    const stop = match.start();
    const forget = rememberAutoRoll(settings, match, idOf(match.getView().game));
    const unguard = guardLeaving(match.rescueUnwritten);
    const unsubscribe = match.subscribe(() => {
      if (match.getView().game.isOver) void askToPersist();
    });
    void match.settled().then(() => {
      const { game, notice } = match.getView();
      // An address that names a game which is kept nowhere would lead to an error.
      const harmless = [undefined, DIVERGED_NOTICE, describeAbsentBots(game, [])];
      const isKept = harmless.includes(notice) || rescueKeys(idOf(game)).length > 0;
      setAddress(isKept ? `?game=${idOf(game)}` : location.pathname);
    });
    return () => {
      stop();
      forget();
      unguard();
      unsubscribe();
    };
  }, [match]);

  const start = (game: G): void => {
    setAddress(location.pathname);
    setCurrent({ match: matchFor(game, { wasSetUp: true, autoRoll: match?.getView().autoRoll }) });
  };
  return { ...current, isLoading: current === undefined, start };
}

function matchFor<G extends Game>(game: G, options?: Partial<LocalMatchOptions<G>>): LocalMatch<G> {
  const rescue = browserRescue();
  return new LocalMatch({ game, store: browserStore, coach: browserCoach, rescue, ...options });
}

/** A phone may kill a hidden tab without `pagehide`, so being hidden counts as leaving too. */
function guardLeaving(onLeave: () => void): () => void {
  const guarding = new AbortController();
  const { signal } = guarding;
  window.addEventListener("pagehide", onLeave, { signal });
  document.addEventListener("visibilitychange", onLeave, { signal });
  return () => guarding.abort();
}
