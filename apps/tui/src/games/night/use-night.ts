import { describePending, isAfterBell } from "@rattlecup/client/games/night";
import { useMatchView } from "@rattlecup/client/react";
import { type NightGame, type NightMove, type NightState, potOf } from "@rattlecup/engine/night";
import { useState } from "react";
import { type GameScreenProps, useMatchControls } from "../../play/game-screen.ts";
import { type Binding, type Bindings, cycle } from "../../ui/bindings.ts";

/** The pages of a night. Tab goes through those that a screen has. */
export type Page = "Tables" | "Seats" | "Standings" | "Awards" | "Money" | "People";

const PAGES_AFTERWARDS: readonly Page[] = ["Awards", "Standings"];

/** What a night's screens take. */
export interface NightScreenProps extends GameScreenProps<NightGame> {
  /** Whether a move may be made from this screen. The keys for the others are left out. */
  readonly may?: (move: NightMove) => boolean;
  /** What to keep in the top right corner, before the round. */
  readonly banner?: string;
}

/** A night on the screen: what all of its pages share. */
export interface Night extends Pick<NightScreenProps, "match" | "title" | "status" | "banner"> {
  readonly game: NightGame;
  readonly state: NightState;
  readonly may: (move: NightMove) => boolean;
  /** Names the moves that the server has yet to answer. */
  readonly pending: string | undefined;
  readonly pages: readonly Page[];
  readonly page: Page;
  readonly show: (page: Page) => void;
  /** Plays a move and says `done`, or shows why not. True if it was played. */
  readonly play: (move: NightMove, done?: string) => boolean;
  /** `say` shows what a key did, and `warn` why it did nothing, both until the next key. */
  readonly say: (sentence: string | undefined) => void;
  readonly warn: (sentence: string | undefined) => void;
  readonly said: string | undefined;
  readonly notice: string | undefined;
  readonly onAnyKey: () => void;
  /** A page's own keys, with those that work on every page around them. */
  readonly withKeys: (own: Bindings, rare?: Bindings) => Bindings;
}

/** Follows a night's table. The awards come up by themselves when it ends. */
export function useNight(props: NightScreenProps, pagesInPlay: readonly Page[]): Night {
  const { match, title, status, banner, keys = [], may = () => true } = props;
  const { game, pending } = useMatchView(match);
  const { state, isOver } = game;
  const { notice, menuKey } = useMatchControls(match);
  const [chosen, setChosen] = useState<{ page: Page; isOver: boolean }>();
  const [message, setMessage] = useState<{ said?: string; stage?: string; warning?: string }>({});
  const say = (said: string | undefined): void =>
    setMessage({ said, stage: stageOf(match.getView().game.state) });

  const corrections: Page[] = state.realDice ? ["Tables"] : [];
  const money: Page[] = state.stakes && potOf(state) > 0 ? ["Money"] : [];
  const pages = (isOver ? [...PAGES_AFTERWARDS, ...corrections] : pagesInPlay).flatMap((page) =>
    page === "Awards" ? [page, ...money] : page,
  );
  const isChosen = chosen?.isOver === isOver && pages.includes(chosen.page);
  const page = isChosen ? chosen.page : isOver ? "Awards" : "Tables";
  const show = (page: Page): void => setChosen({ page, isOver });
  const tabKey: Binding = {
    keys: ["tab", "shift-tab"],
    label: cycle(pages, page, 1).toLowerCase(),
    help: `the next page: ${pages.join(", ").toLowerCase()}`,
    run: ({ name }) => show(cycle(pages, page, name === "tab" ? 1 : -1)),
  };
  const isHome = page === pages[0];
  const backKey = { keys: ["escape"], label: "back", run: () => setChosen(undefined) };

  return {
    ...{ match, title, status, banner, may, game, state, pages, page, show },
    pending: describePending(state, pending),
    play(move, done) {
      const refusal = match.play(move);
      if (refusal) setMessage({ warning: refusal.message });
      else say(done);
      return !refusal;
    },
    say,
    warn: (warning) => setMessage({ warning }),
    said: message.stage === stageOf(state) ? message.said : undefined,
    notice: message.warning ?? (notice && [notice, describePending(state, pending)].join(" ")),
    onAnyKey: () => setMessage({}),
    withKeys: (own, rare = []) => [...keys, ...own, ...rare, tabKey, isHome ? menuKey : backKey],
  };
}

/** What was said goes out of date when someone else rings the bell, ends the round or starts the next. */
function stageOf(state: NightState): string {
  return `${state.rounds.length} ${isAfterBell(state)}`;
}
