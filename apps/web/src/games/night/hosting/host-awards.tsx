import { AWARD_TITLES, nameOf } from "@rattlecup/client/games/night";
import { type Prize, potOf } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { Button, ButtonRow } from "../../../ui/button.tsx";
import { lazyComponent } from "../../../ui/lazy-component.tsx";
import { Awards } from "../awards.tsx";
import own from "../standings.module.css";
import type { Hosting } from "./hosting.ts";

const PrizesDialog = lazyComponent(async () => (await import("./prizes-dialog.tsx")).PrizesDialog);
const NoShowsDialog = lazyComponent(
  async () => (await import("./no-shows-dialog.tsx")).NoShowsDialog,
);

/** The awards as the host sees them: with the prizes to set, no-shows to note and, at the end, ties to settle. */
export function HostAwards({ game, play }: Hosting): ReactNode {
  const { state } = game;
  const [task, setTask] = useState<"prizes" | "no-shows">();
  const Task = task === "prizes" ? PrizesDialog : NoShowsDialog;
  const rollOffFor = ({ kind, tied, winners }: Prize): ReactNode =>
    state.isOver &&
    tied.length > 1 && (
      <select
        className={own.rollOff}
        aria-label={`The tie for ${AWARD_TITLES[kind].toLowerCase()}`}
        value={winners.length > 1 ? "" : winners[0]?.player}
        onChange={({ target: { value } }) =>
          play({ type: "break-tie", award: kind, ...(value !== "" && { player: Number(value) }) })
        }
      >
        <option value="">They share it</option>
        {tied.map((player) => (
          <option key={player} value={player}>
            {nameOf(state, player)} won a roll-off
          </option>
        ))}
      </select>
    );
  return (
    <Awards state={state} controlFor={rollOffFor}>
      <ButtonRow>
        <Button onClick={() => setTask("prizes")}>
          {potOf(state) > 0 ? "Change the prizes" : "Play for a pot"}
        </Button>
        <Button onClick={() => setTask("no-shows")}>Who didn't come?</Button>
      </ButtonRow>
      {task && <Task game={game} play={play} onClose={() => setTask(undefined)} />}
    </Awards>
  );
}
