import { describeUndo } from "@rattlecup/client/games/night";
import { type ReactElement, useState } from "react";
import { useMatchControls } from "../../game/game-screen.ts";
import type { Binding } from "../../ui/bindings.ts";
import { onwardKey } from "../onward.ts";
import { ReadingPage } from "../pages/reading-page.tsx";
import { useBell } from "../use-bell.ts";
import { type NightScreenProps, type Page, useNight } from "../use-night.ts";
import { PeoplePage } from "./people-page.tsx";
import { TablesPage } from "./tables-page.tsx";
import { useDrafts } from "./use-drafts.ts";

const GUESTS_PAGES: readonly Page[] = ["Tables", "Seats", "Standings", "Awards"];
const RINGING = "Ding, ding, ding! Finish the turn in progress.";

interface HostedNightProps extends NightScreenProps {
  /** A guest's own player, whose table the cursor starts on. */
  readonly me?: number;
  /** Whether other devices follow this night. They hear its bell, and there is no undo. */
  readonly isShared?: boolean;
}

/** A night with real dice: the target, the seats, each table's result, and at last the awards. */
export function HostedNight(props: HostedNightProps): ReactElement {
  const { match, me, may, isShared } = props;
  const isHost = may?.({ type: "end" }) ?? true;
  const night = useNight(props, isHost ? [...GUESTS_PAGES, "People"] : GUESTS_PAGES);
  const { game, state, page } = night;
  const { undoKey } = useMatchControls(match);
  // Kept above the pages, so that marks outlast a turn of the page even if the disk is full.
  const drafts = useDrafts(game);
  const [ownRings, setOwnRings] = useState(0);
  useBell(state.bells + ownRings, () => night.say(RINGING));

  // Only a room's bell goes in the record: here it would come between a mistake and its undo.
  const ring = (): unknown => (isShared ? night.play({ type: "bell" }) : setOwnRings(ownRings + 1));
  const undo = (): void => {
    const undone = describeUndo(game);
    const refusal = match.undo();
    if (refusal) night.warn(refusal.message);
    else night.say(undone);
  };
  const bellKey: Binding = { keys: ["r"], label: "ring", help: "ring the bell", run: ring };
  const keys = [
    !isShared && { ...undoKey, help: "undo the last change", run: undo },
    !game.isOver && night.may({ type: "bell" }) && bellKey,
  ];

  if (page === "People") return <PeoplePage night={night} keys={keys} />;
  if (page === "Tables" && state.rounds.length > 0)
    return <TablesPage {...{ night, keys, drafts, me }} />;
  return <ReadingPage night={night} keys={[onwardKey(night)?.key, ...keys]} />;
}
