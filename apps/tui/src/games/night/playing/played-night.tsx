import { featuredTable, personsMove } from "@rattlecup/client/games/night";
import { useMatchView } from "@rattlecup/client/react";
import type { NightGame } from "@rattlecup/engine/night";
import type { ReactElement } from "react";
import { type GameScreenProps, useMatchControls } from "../../../play/game-screen.ts";
import { useNames } from "../../../play/use-names.tsx";
import type { Binding } from "../../../ui/bindings.ts";
import { nextActionKey } from "../next-action-key.ts";
import { ReadingPage } from "../pages/reading-page.tsx";
import { useBell } from "../use-bell.ts";
import { useNight } from "../use-night.ts";
import { RoomPage } from "./room-page.tsx";

/** A night with dice on the screen and computer players in the other seats. */
export function PlayedNight(props: GameScreenProps<NightGame>): ReactElement {
  const { match } = props;
  const night = useNight(props, ["Tables", "Seats", "Standings", "Awards"]);
  const { game, state, page } = night;
  const { canSkip, autoRoll } = useMatchView(match);
  const { skipKey } = useMatchControls(match);
  const names = useNames(match);
  useBell(state.bells);
  if (names.screen) return names.screen;

  const move = personsMove(game);
  const next = nextActionKey(night);
  const rollKey: Binding = {
    keys: ["space"],
    label: move ? "roll" : "skip to my turn",
    help: "roll or, while computers play, skip to your turn",
    // Space never starts a round, so that nobody rolls past a result without seeing it.
    isIdle: next !== undefined,
    run: () => (canSkip ? match.skip() : move?.type === "roll" && night.play(move)),
  };
  const autoKey: Binding = {
    keys: ["a"],
    label: autoRoll ? "stop auto-roll" : "auto-roll",
    help: "auto-roll on or off: it rolls, and starts each round, for you",
    run: () => match.setAutoRoll(!autoRoll),
  };
  if (game.isOver) return <ReadingPage night={night} keys={[names.key]} />;
  const featured = page === "Tables" && featuredTable(state);
  if (!featured) return <ReadingPage night={night} keys={[next?.key, autoKey, names.key]} />;

  const keys = [next?.key, rollKey, { ...skipKey, isIdle: true }, autoKey];
  const waiting = move ? "Press Space to roll." : "The computers are playing…";
  const prompt = autoRoll ? "Auto-roll is on." : next ? `The bell has rung. ${next.hint}` : waiting;
  return <RoomPage {...{ night, keys, featured, prompt }} />;
}
