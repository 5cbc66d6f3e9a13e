import { describeUndo, migrateDraftedMarks } from "@rattlecup/client/games/night";
import { useGroupSync } from "@rattlecup/client/react";
import type { ReactElement } from "react";
import { useLayoutEffect } from "react";
import { useMatchControls } from "../../../play/game-screen.ts";
import { useNames } from "../../../play/use-names.tsx";
import type { Binding } from "../../../ui/bindings.ts";
import { useShell } from "../../../ui/shell.ts";
import { nextActionKey } from "../next-action-key.ts";
import { ReadingPage } from "../pages/reading-page.tsx";
import { useBell } from "../use-bell.ts";
import { type NightScreenProps, type Page, useNight } from "../use-night.ts";
import { PeoplePage } from "./people-page.tsx";
import { TablesPage } from "./tables-page.tsx";
import { usePrizes } from "./use-prizes.tsx";

const GUESTS_PAGES: readonly Page[] = ["Tables", "Seats", "Standings", "Awards"];
const RINGING = "Ding, ding, ding! Finish the turn in progress.";

interface HostedNightProps extends NightScreenProps {
  /** A guest's own player, whose table the cursor starts on. */
  readonly me?: number;
}

/** A night with real dice: the target, the seats, each table's result, and at last the awards. */
export function HostedNight(props: HostedNightProps): ReactElement {
  const { match, me, may } = props;
  const isHost = may?.({ type: "reopen" }) ?? true;
  const night = useNight(props, isHost ? [...GUESTS_PAGES, "People"] : GUESTS_PAGES);
  const { game, state, page } = night;
  const { undoKey } = useMatchControls(match);
  const names = useNames(match);
  const prizes = usePrizes(night);
  const { settings } = useShell();
  useLayoutEffect(() => migrateDraftedMarks(settings, match), [settings, match]);
  useGroupSync(settings, game.state.players, { night: game, isHost });
  useBell(state.bells, () => night.say(RINGING));

  const ring = (): unknown => night.play({ type: "bell" });
  const reopen = (): void => {
    night.play({ type: "reopen" }, "The night is on again.");
    night.show("Tables");
  };
  const undo = (): void => {
    const undone = describeUndo(game);
    const refusal = match.undo();
    if (refusal) night.warn(refusal.message);
    else night.say(undone);
  };
  const bellKey: Binding = { keys: ["r"], label: "ring", help: "ring the bell", run: ring };
  const keys = [
    match.getView().offersUndo && { ...undoKey, help: "undo the last change", run: undo },
    game.isOver &&
      isHost && { keys: ["o"], label: "reopen", help: "take the night up again", run: reopen },
    !game.isOver && night.may({ type: "bell" }) && bellKey,
    names.key && { ...names.key, isIdle: page !== "People" && page !== "Standings" },
  ];

  const over = names.screen || prizes.screen;
  if (over) return over;
  if (page === "People") return <PeoplePage night={night} keys={keys} />;
  if (page === "Tables" && state.rounds.length > 0) return <TablesPage {...{ night, keys, me }} />;
  const own = isHost && (page === "Awards" || page === "Money") ? prizes.keys : [];
  return <ReadingPage night={night} keys={[nextActionKey(night)?.key, ...own, ...keys]} />;
}
